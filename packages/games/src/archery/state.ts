import type { Vec } from '@playloft/engine/rules';
import type { Athlete } from '../kits/cups/entrants';

export type Options = { athlete: Athlete };

/** Where the sight lay, in millimetres from the middle of the butt, and how far a moving target had swung. */
export interface Loose extends Vec {
  phase: number;
}

/** In millimetres from the centre of the face, with y down. */
export interface Arrow extends Vec {
  points: number;
}

type Step =
  | { kind: 'aiming' }
  | { kind: 'flying'; loose: Loose; ticks: number }
  | { kind: 'scoring'; ticks: number }
  | { kind: 'over'; winner: number };

export interface Duel {
  level: number;
  athlete: Athlete;
  seat: number;
  step: Step;
  /** Metres a second, for this arrow. */
  wind: Vec;
  /** How far the target has swung, when nobody is aiming. */
  phase: number;
  /** By seat: the arrows of this set, the set points, and every arrow's points. */
  ends: Arrow[][];
  setPoints: number[];
  cards: number[][];
}

export type Cue =
  | { kind: 'loosed' }
  | { kind: 'hit'; seat: number; points: number; isInner: boolean; isMoving: boolean; wind: number }
  | { kind: 'set'; own: number; winner: number | null };
