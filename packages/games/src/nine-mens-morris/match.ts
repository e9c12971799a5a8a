/** Nine men's morris. A move that makes a mill names the man that it takes, so a turn is one move. */
import { type MoveOf, moves } from '@playloft/engine/rules';
import { type Open, openMatch, type Seated, wonBy } from '../kits/board/open-match';
import type { RivalOptions } from '../kits/board/rivals';
import { EMPTY, isFlying, MEN, type Men, NOWHERE, pliesOf, type Ply, POINTS, shift } from './board';

export interface Position extends Men {
  last: Ply | null;
  /** The positions since a man was last placed or taken. */
  seen: string[];
  ending: 'beaten' | 'blocked' | 'repeated' | 'stalled' | null;
}

const point = moves.int(0, NOWHERE);
const move = moves.fields({ from: point, to: point, take: point });

export type Move = MoveOf<typeof move>;
export type State = Open<Position>;
export type Options = RivalOptions & { flying: 'on' | 'off' };
type Happening = Ply & { isMill: boolean; isFlight: boolean; blocks: boolean };
export type Cue = Seated<Happening>;

/** By each side, with no mill. */
export const MOST_QUIET_MOVES = 25;

export function keyOf({ points, side }: Men): string {
  return points.map((held) => held + 1).join('') + side;
}

function endingOf(position: Position): Position['ending'] {
  const { left, side, seen } = position;
  if (pliesOf(position).length === 0) return (left[side] ?? 0) < 3 ? 'beaten' : 'blocked';
  if (seen.filter((key) => key === seen.at(-1)).length >= 3) return 'repeated';
  return seen.length > 2 * MOST_QUIET_MOVES ? 'stalled' : null;
}

export const match = openMatch<Position, Move, Happening, Options>({
  version: 1,
  move,
  start: ({ flying }) => ({
    side: 0,
    points: POINTS.map(() => EMPTY),
    inHand: [MEN, MEN],
    left: [MEN, MEN],
    mayFly: flying === 'on',
    last: null,
    seen: [],
    ending: null,
  }),
  legal: pliesOf,
  play(position, { from, to, take }, cue) {
    const ply = pliesOf(position).find(
      (one) => one.from === from && one.to === to && one.take === take,
    );
    if (!ply) return false;
    const isFlight = isFlying(position, position.side);
    shift(position, ply);
    position.last = ply;
    position.seen = [
      ...(from === NOWHERE || take !== NOWHERE ? [] : position.seen),
      keyOf(position),
    ];
    position.ending = endingOf(position);
    cue({ ...ply, isFlight, isMill: take !== NOWHERE, blocks: position.ending === 'blocked' });
    return true;
  },
  results({ ending, side }) {
    if (!ending) return undefined;
    return wonBy(ending === 'beaten' || ending === 'blocked' ? 1 - side : null);
  },
});
