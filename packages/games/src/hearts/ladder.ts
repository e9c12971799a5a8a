/** The club's twelve members, and the twenty tables at which they sit. */
import { at, type Strength } from '@playloft/engine/rules';
import type { House } from './house';

export const RIVALS = {
  Pip: 'easy',
  Mabel: 'easy',
  Otto: 'easy',
  Lulu: 'easy',
  Ravi: 'medium',
  Greta: 'medium',
  Amos: 'medium',
  Noor: 'medium',
  Vera: 'hard',
  Kenji: 'hard',
  Ines: 'hard',
  Baron: 'hard',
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
  { name: 'Tea on the Lawn', room: 'garden', rivals: ['Pip', 'Mabel', 'Otto'] },
  { name: 'Scones and Spades', room: 'garden', rivals: ['Lulu', 'Otto', 'Mabel'] },
  { name: 'Ravi Drops By', room: 'garden', rivals: ['Pip', 'Ravi', 'Lulu'] },
  { name: 'The Garden Cup', room: 'garden', rivals: ['Ravi', 'Greta', 'Mabel'] },
  { name: 'All Aboard', room: 'riverboat', rivals: ['Lulu', 'Amos', 'Pip'] },
  { name: 'Jack on Deck', room: 'riverboat', rivals: ['Noor', 'Amos', 'Otto'] },
  { name: 'The Captain’s Table', room: 'riverboat', rivals: ['Greta', 'Amos', 'Ravi'] },
  { name: 'The River Cup', room: 'riverboat', rivals: ['Amos', 'Ines', 'Noor'] },
  { name: 'The Dining Car', room: 'train', rivals: ['Otto', 'Noor', 'Ravi'] },
  { name: 'No Safe Trick', room: 'train', rivals: ['Noor', 'Greta', 'Amos'] },
  { name: 'A Quiet Stranger', room: 'train', rivals: ['Ravi', 'Kenji', 'Noor'] },
  { name: 'The Midnight Cup', room: 'train', rivals: ['Ines', 'Kenji', 'Greta'] },
  { name: 'Snowed In', room: 'lodge', rivals: ['Amos', 'Greta', 'Ravi'] },
  { name: 'Play What You Hold', room: 'lodge', rivals: ['Greta', 'Vera', 'Noor'] },
  { name: 'Thin Ice', room: 'lodge', rivals: ['Kenji', 'Vera', 'Amos'] },
  { name: 'The Winter Cup', room: 'lodge', rivals: ['Ines', 'Vera', 'Kenji'] },
  { name: 'Moonrise', room: 'observatory', rivals: ['Noor', 'Baron', 'Ravi'] },
  { name: 'The Dark Side', room: 'observatory', rivals: ['Vera', 'Baron', 'Greta'] },
  { name: 'Eclipse', room: 'observatory', rivals: ['Kenji', 'Baron', 'Ines'] },
  { name: 'The Full Moon Cup', room: 'observatory', rivals: ['Ines', 'Baron', 'Vera'] },
];

export const rungAt = (level: number): Rung => at(LADDER, level - 1);
