import type { Vec } from '@playloft/engine/rules';
import type { Errors } from '../kits/puzzles/errors';
import type { Solved } from '../kits/puzzles/feats';
import type { Effort } from '../kits/puzzles/par';

export type Options = { errors: Errors; look: string };

/** The web lies in a square of this side. */
export const SIDE = 300;

export type Thread = [number, number];

/** What a web must do besides lying flat. */
export type Errand =
  | { kind: 'ladybird' | 'flower' | 'fly'; spot: Vec }
  | { kind: 'gold'; thread: Thread; longest: number };

export interface State extends Options, Effort {
  drops: Vec[];
  threads: Thread[];
  /** Where the drops were when the web was spun. */
  homes: Vec[];
  /** The first so many are held by thorns. */
  fixed: number;
  errands: Errand[];
  /** The drop that moved last. Moving it again is the same move. */
  last: number | null;
  isSolved: boolean;
}

export type Cue = { kind: 'moved'; drop: number; tangled: number } | Solved;
