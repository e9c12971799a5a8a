/** Snakes and ladders. With two dice she throws both, and moves by the one that she likes better. */
import { at, type MoveOf, moves, range } from '@playloft/engine/rules';
import { type Open, openMatch, type Seated } from '../kits/board/open-match';
import type { RivalOptions } from '../kits/board/rivals';
import { type BoardId, journeyOf, LAST } from './boards';

export interface Position {
  side: number;
  board: BoardId;
  squares: number[];
  dice: number[];
  /** `throwing` is only ever foreseen, while a throw is on its way to the server. */
  step: 'throw' | 'throwing' | 'choose';
  last: { side: number; from: number; pips: number } | null;
}

const move = moves.union([
  moves.fields({ roll: moves.literal(true) }),
  moves.fields({ die: moves.int(0, 1) }),
]);

export type Move = MoveOf<typeof move>;
export type State = Open<Position>;
export type Options = RivalOptions & {
  board: BoardId;
  dice: 'one' | 'two';
  climbers: 'two' | 'three' | 'four';
};
type Happening =
  | { kind: 'threw' }
  | { kind: 'moved'; pips: number; to: number; climbed: number; slid: number };
export type Cue = Seated<Happening>;

const SIX = 6;

function travel(position: Position, pips: number, cue: (cue: Happening) => void): void {
  const { side, squares, board, dice } = position;
  const from = at(squares, side);
  const { steps, to } = journeyOf(board, from, pips);
  const leap = to - at(steps, pips - 1);
  squares[side] = to;
  position.last = { side, from, pips };
  position.step = 'throw';
  if (pips !== SIX || dice.length > 1) position.side = (side + 1) % squares.length;
  cue({ kind: 'moved', pips, to, climbed: Math.max(0, leap), slid: Math.max(0, -leap) });
}

const turns = openMatch<Position, Move, Happening, Options>({
  version: 1,
  move,
  start: ({ board, dice }, sides) => ({
    side: 0,
    board,
    squares: range(sides).map(() => 0),
    dice: dice === 'one' ? [SIX] : [SIX, SIX],
    step: 'throw',
    last: null,
  }),
  legal: ({ step }) => (step === 'choose' ? [{ die: 0 }, { die: 1 }] : [{ roll: true }]),
  play(position, chosen, cue, rng) {
    if ('die' in chosen !== (position.step === 'choose')) return false;
    if ('die' in chosen) {
      travel(position, at(position.dice, chosen.die), cue);
      return true;
    }
    position.dice = position.dice.map(() => rng.int(1, SIX));
    cue({ kind: 'threw' });
    if (position.dice.length > 1) position.step = 'choose';
    else travel(position, at(position.dice, 0), cue);
    return true;
  },
  results: ({ squares }) => (squares.includes(LAST) ? squares : undefined),
});

export const match: typeof turns = {
  ...turns,
  foresee: (seen) => ({ ...seen, position: { ...seen.position, step: 'throwing' } }),
};
