/** The club's twelve members, and the twenty tables at which they sit. */
import { at, type Strength } from '@playloft/engine/rules';
import type { House } from './house';
import { t } from './messages';

export const RIVALS = {
  pip: 'easy',
  mabel: 'easy',
  otto: 'easy',
  lulu: 'easy',
  ravi: 'medium',
  greta: 'medium',
  amos: 'medium',
  noor: 'medium',
  vera: 'hard',
  kenji: 'hard',
  ines: 'hard',
  baron: 'hard',
} as const satisfies Record<string, Strength>;
export type Rival = keyof typeof RIVALS;

/** What each room plays differently from the classic game. */
export const CUSTOMS = {
  garden: {},
  riverboat: { jack: true },
  train: { queenBreaks: true, firstBlood: true },
  lodge: { passing: false },
  observatory: { moonSubtracts: true },
} satisfies Record<string, Partial<House>>;
export type Room = keyof typeof CUSTOMS;

export interface Rung {
  name: string;
  room: Room;
  /** From the player's left to her right. */
  rivals: readonly Rival[];
}

export const LADDER: readonly Rung[] = [
  { name: t('Tea on the Lawn'), room: 'garden', rivals: ['pip', 'mabel', 'otto'] },
  { name: t('Scones and Spades'), room: 'garden', rivals: ['lulu', 'otto', 'mabel'] },
  { name: t('Ravi Drops By'), room: 'garden', rivals: ['pip', 'ravi', 'lulu'] },
  { name: t('The Garden Cup'), room: 'garden', rivals: ['ravi', 'greta', 'mabel'] },
  { name: t('All Aboard'), room: 'riverboat', rivals: ['lulu', 'amos', 'pip'] },
  { name: t('Jack on Deck'), room: 'riverboat', rivals: ['noor', 'amos', 'otto'] },
  { name: t('The Captain’s Table'), room: 'riverboat', rivals: ['greta', 'amos', 'ravi'] },
  { name: t('The River Cup'), room: 'riverboat', rivals: ['amos', 'ines', 'noor'] },
  { name: t('The Dining Car'), room: 'train', rivals: ['otto', 'noor', 'ravi'] },
  { name: t('No Safe Trick'), room: 'train', rivals: ['noor', 'greta', 'amos'] },
  { name: t('A Quiet Stranger'), room: 'train', rivals: ['ravi', 'kenji', 'noor'] },
  { name: t('The Midnight Cup'), room: 'train', rivals: ['ines', 'kenji', 'greta'] },
  { name: t('Snowed In'), room: 'lodge', rivals: ['amos', 'greta', 'ravi'] },
  { name: t('Play What You Hold'), room: 'lodge', rivals: ['greta', 'vera', 'noor'] },
  { name: t('Thin Ice'), room: 'lodge', rivals: ['kenji', 'vera', 'amos'] },
  { name: t('The Winter Cup'), room: 'lodge', rivals: ['ines', 'vera', 'kenji'] },
  { name: t('Moonrise'), room: 'observatory', rivals: ['noor', 'baron', 'ravi'] },
  { name: t('The Dark Side'), room: 'observatory', rivals: ['vera', 'baron', 'greta'] },
  { name: t('Eclipse'), room: 'observatory', rivals: ['kenji', 'baron', 'ines'] },
  { name: t('The Full Moon Cup'), room: 'observatory', rivals: ['ines', 'baron', 'vera'] },
];

export const rungAt = (level: number): Rung => at(LADDER, level - 1);
