import { t } from './messages';
import type { Options } from './meta';
import type { Skill } from './planner';

export interface Rival extends Skill {
  name: string;
  /** Multiplies the player's score. */
  worth: number;
}

export const RIVALS: Record<Exclude<Options['opponent'], 'friend'>, Rival> = {
  rookie: { name: t('Rookie Bun'), worth: 1, ideas: 2, shake: 330, playsPosition: false },
  regular: { name: t('Regular Rex'), worth: 2, ideas: 8, shake: 110, playsPosition: false },
  pro: { name: t('Pro Tigra'), worth: 3, ideas: 24, shake: 22, playsPosition: true },
};
