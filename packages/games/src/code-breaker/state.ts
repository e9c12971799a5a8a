import type { Errors } from '../kits/puzzles/errors';
import type { Solved } from '../kits/puzzles/feats';
import type { Effort } from '../kits/puzzles/par';

export type Options = { errors: Errors; look: string };

export type Code = number[];

/** How many gems are right, and how many more are right but out of place. */
export interface Marks {
  right: number;
  misplaced: number;
}

export interface Try extends Marks {
  code: Code;
}

export interface State extends Options, Effort {
  secret: Code;
  tries: Try[];
  /** The tries at the safe before, which stay in sight until she begins the next. */
  opened: Try[];
  cracked: number;
  /** Her notes: the gems that she thinks are not in this code. */
  crossed: number[];
}

export type Cue =
  | ({ kind: 'tried' } & Marks)
  | { kind: 'cracked' }
  | { kind: 'noted'; gem: number }
  | Solved;
