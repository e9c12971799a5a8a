/** Five or more in a row wins. The fair opening holds the first player back, who would else have a forced win. */
import { type MoveOf, moves } from '@playloft/engine/rules';
import { type Open, openMatch, type Seated, wonBy } from '../kits/board/open-match';
import type { RivalOptions } from '../kits/board/rivals';
import { EMPTY, fifthsAfter, fiveThrough, MIDDLE, POINTS, stepsBetween } from './lines';

export interface Position {
  side: number;
  points: number[];
  played: number[];
  isFair: boolean;
  warns: boolean;
  five: number[] | null;
}

const move = moves.fields({ point: moves.int(0, POINTS.length - 1) });

export type Move = MoveOf<typeof move>;
export type State = Open<Position>;
export type Options = RivalOptions & { opening: 'fair' | 'free'; warnings: 'on' | 'off' };
type Happening = { point: number; fifths: number; isFive: boolean; buttons: number };
export type Cue = Seated<Happening>;

/** In the fair opening, the first player's second button lies this far from her first, in the middle. */
export const FAIR_STEPS = 3;

export function isOpen({ points, played, isFair }: Position, point: number): boolean {
  if (isFair && played.length === 0) return point === MIDDLE;
  if (isFair && played.length === 2 && stepsBetween(point, MIDDLE) < FAIR_STEPS) return false;
  return points[point] === EMPTY;
}

export const match = openMatch<Position, Move, Happening, Options>({
  version: 1,
  move,
  start: ({ opening, warnings }) => ({
    side: 0,
    points: POINTS.map(() => EMPTY),
    played: [],
    isFair: opening === 'fair',
    warns: warnings === 'on',
    five: null,
  }),
  legal: (position) =>
    POINTS.filter((point) => isOpen(position, point)).map((point) => ({ point })),
  play(position, { point }, cue) {
    if (!isOpen(position, point)) return false;
    const { points, played, side } = position;
    points[point] = side;
    played.push(point);
    position.five = fiveThrough(points, point) ?? null;
    position.side = 1 - side;
    const fifths = fifthsAfter(points, point, side).length;
    cue({ point, fifths, isFive: position.five !== null, buttons: Math.ceil(played.length / 2) });
    return true;
  },
  results({ five, side, played }) {
    if (five) return wonBy(1 - side);
    return played.length === POINTS.length ? wonBy(null) : undefined;
  },
});
