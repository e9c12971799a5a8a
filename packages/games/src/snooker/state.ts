import type { Attempt, Knock } from '../kits/billiards/shots';
import type { Ball } from '../kits/billiards/table';
import type { Company } from '../kits/cups/entrants';

export type Cloth = 'club' | 'royal' | 'claret' | 'slate';
export type Options = { reds: 'six' | 'fifteen'; company: Company; cloth: Cloth };

/** `again` has the player who fouled play from where the balls lie, and `replace` from where they lay. */
export type Move = Attempt | { again: true } | { replace: true };

/** Any colour follows a red. When the reds are gone, the colours go down in order. */
export type On = 'red' | 'colour' | 'order';
export type Foul = 'in-off' | 'no-hit' | 'wrong-hit' | 'wrong-pot';

export interface Position {
  balls: Ball[];
  on: On;
  isFreeBall: boolean;
  inHand: boolean;
  isBreak: boolean;
}

/** What the referee has seen of one shot. */
export interface Notes {
  /** The balls that were on, before any free ball. */
  ballsOn: number[];
  firstHit: number | null;
  potted: number[];
}

export interface Ruling {
  foul: Foul | null;
  /** To the striker, or after a foul to the other player. */
  points: number;
  respotted: number[];
}

export interface Contest extends Position {
  level: number;
  cloth: Cloth;
  seat: number;
  step:
    | { kind: 'aiming' }
    | { kind: 'rolling'; notes: Notes; before: Position }
    | { kind: 'over'; places: number[] };
  scores: number[];
  /** The points of this visit, and each seat's most. */
  run: number;
  bestRuns: number[];
  wasFoul: boolean;
  /** After a foul and a miss, the position before it. */
  missed: Position | null;
  /** How often in a row this position has been missed from. */
  misses: number;
  shots: number;
}

export type Cue =
  | Knock
  | {
      kind: 'ruled';
      seat: number;
      foul: Foul | null;
      points: number;
      run: number;
      isSnooker: boolean;
      isMiss: boolean;
    }
  | { kind: 'put-back'; isWarned: boolean };
