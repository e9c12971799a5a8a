import { t } from './messages';
import type { Strength } from './meta';
import type { Skill } from './search';

export interface Rival extends Skill {
  name: string;
  /** Multiplies the player's score. */
  worth: number;
}

export const RIVALS: Record<Strength, Rival> = {
  beginner: { name: t('Clover'), worth: 1, depth: 1, exchanges: 0, whim: 260, nodes: 1000 },
  casual: { name: t('Puddle'), worth: 2, depth: 1, exchanges: 2, whim: 130, nodes: 2000 },
  club: { name: t('Bruno'), worth: 3, depth: 2, exchanges: 4, whim: 65, nodes: 3000 },
  expert: { name: t('Sasha'), worth: 5, depth: 3, exchanges: 6, whim: 30, nodes: 6000 },
  master: { name: t('Minerva'), worth: 8, depth: 7, exchanges: 8, whim: 3, nodes: 30_000 },
  // She has a search of her own, which reads only `nodes`.
  champion: { name: t('Bamboo'), worth: 12, depth: 7, exchanges: 8, whim: 0, nodes: 35_000 },
};

/**
 * Like a chess clock, but in positions: each move may use a share of what is left. It bounds the
 * server's replay of a game of any length.
 */
export const NODES_A_GAME = 1_000_000;
export const SHARE_OF_NODES_A_MOVE = 1 / 30;
