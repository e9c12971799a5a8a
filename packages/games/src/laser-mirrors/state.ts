import type { Solved } from '../kits/puzzles/feats';
import type { Effort } from '../kits/puzzles/par';

export type Options = { look: string };

/** A colour of light is a bit each for red, green and blue. */
export type Light = number;
export type Slant = '/' | '\\';

export type Fitting =
  | { kind: 'lamp'; light: Light; way: number }
  | { kind: 'bloom' | 'filter'; light: Light }
  | { kind: 'mirror' | 'splitter'; slant: Slant }
  | { kind: 'rock' };

export interface Placing {
  cell: number;
  slant: Slant;
}

export interface State extends Options, Effort {
  size: number;
  /** The mirrors among them are hers. */
  fittings: (Fitting | null)[];
  /** The mirrors with which it was made, in the order in which the light meets them. */
  answer: Placing[];
  /** The square that changed last. Changing it again is the same move. */
  last: number | null;
}

export type Cue = { kind: 'set'; cell: number; open: number } | Solved;
