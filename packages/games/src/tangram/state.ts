import type { Errors } from '../kits/puzzles/errors';
import type { Solved } from '../kits/puzzles/feats';
import type { Effort } from '../kits/puzzles/par';
import { coincide, fits, type Tan } from './tans';
import { obeys, type Twist } from './twists';

export type Options = { errors: Errors; look: string };

/** The screen reaches this far from its middle. */
export const REACH = 350;

/** Wrapped pieces are opened once this many others fit. */
const PIECES_TO_UNWRAP = 3;

export interface Piece extends Tan {
  isLaid: boolean;
}

export interface State extends Options, Effort {
  figure: number;
  shadow: Tan[];
  pieces: Piece[];
  twist?: Twist;
  /** The piece that was laid last. Laying it again is the same move. */
  last: number | null;
  isSolved: boolean;
}

export type Cue = { kind: 'laid'; piece: number; fits: boolean } | { kind: 'turned' } | Solved;

export type Work = Pick<State, 'shadow' | 'pieces' | 'twist'>;

export function laidBesides({ pieces }: Work, piece: Piece): Piece[] {
  return pieces.filter((other) => other.isLaid && other !== piece);
}

export function isSnug(state: Work, piece: Piece): boolean {
  return (
    piece.isLaid && fits(piece, state.shadow, laidBesides(state, piece)) && obeys(state, piece)
  );
}

export function isWrapped(state: Work, { kind, isLaid }: Piece): boolean {
  if (state.twist?.kind !== 'wrapped' || kind !== 'large' || isLaid) return false;
  return state.pieces.filter((piece) => isSnug(state, piece)).length < PIECES_TO_UNWRAP;
}

/** The largest place of the figure's own solution that is not filled, and a piece for it. */
export function nextStep(state: State): { piece: number; place: Tan } | undefined {
  const { shadow, pieces } = state;
  const settled = shadow.map((place) =>
    pieces.findIndex((piece) => piece.isLaid && coincide(piece, place)),
  );
  const place =
    shadow[
      pieces.some((one) => isWrapped(state, one)) ? settled.lastIndexOf(-1) : settled.indexOf(-1)
    ];
  const piece = pieces.findIndex(
    ({ kind }, index) => kind === place?.kind && !settled.includes(index),
  );
  return place && { piece, place };
}

export function liesAlike(piece: Tan, { x, y, ...place }: Tan): boolean {
  return coincide({ ...piece, x, y }, { ...place, x, y });
}
