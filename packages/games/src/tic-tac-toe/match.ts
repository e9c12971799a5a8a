/** Noughts and crosses: a match of five rounds on one board, or one game on nine. */
import { at, type MatchRules, type MoveOf, moves } from '@playloft/engine/rules';
import { type Open, openMatch, type Seated, wonBy } from '../kits/board/open-match';
import type { RivalOptions } from '../kits/board/rivals';
import {
  blankBoards,
  type Boards,
  DRAWN,
  EMPTY,
  mark,
  openCells,
  threatsIn,
  winnerOf,
} from './grid';

export interface Position extends Boards {
  side: number;
  /** Who won each round so far. */
  rounds: number[];
  /** A finished round stays on show for these ticks, and is then wiped. */
  showTicks: number;
}

const move = moves.fields({ cell: moves.int(0, 80) });

export type Move = MoveOf<typeof move>;
export type State = Open<Position>;
export type Options = RivalOptions & { boards: 'one' | 'nine' };
type Happening = { cell: number; takesBoard: boolean; isFork: boolean; winsRound: boolean };
export type Cue = Seated<Happening>;

export const ROUNDS = 5;
const SHOW_TICKS = 100;

export function roundsWon({ rounds }: Position, side: number): number {
  return rounds.filter((winner) => winner === side).length;
}

function results(position: Position): number[] | undefined {
  const { owners, rounds } = position;
  if (owners.length > 1)
    return rounds.length > 0 ? wonBy(at(rounds, 0) === DRAWN ? null : at(rounds, 0)) : undefined;
  const [crosses, noughts] = [roundsWon(position, 0), roundsWon(position, 1)];
  const isDecided =
    Math.abs(crosses - noughts) > ROUNDS - rounds.length || rounds.length === ROUNDS;
  return isDecided ? [crosses, noughts] : undefined;
}

const turns = openMatch<Position, Move, Happening, Options>({
  version: 1,
  move,
  results,
  start: ({ boards }) => ({
    ...blankBoards(boards === 'nine' ? 9 : 1),
    side: 0,
    rounds: [],
    showTicks: 0,
  }),
  legal: (position) => openCells(position).map((cell) => ({ cell })),
  play(position, { cell }, cue) {
    if (!openCells(position).includes(cell)) return false;
    const { side, cells, owners, rounds } = position;
    const board = Math.floor(cell / 9);
    mark(position, cell, side);
    const winner = winnerOf(position);
    position.side = 1 - side;
    if (winner !== EMPTY) rounds.push(winner);
    if (winner !== EMPTY && !results(position)) position.showTicks = SHOW_TICKS;
    const isFork = owners[board] === EMPTY && threatsIn(cells, side, 9 * board) > 1;
    cue({ cell, isFork, takesBoard: owners[board] === side, winsRound: winner === side });
    return true;
  },
});

export const match: MatchRules<State, Move, State, Cue, Options> = {
  ...turns,
  toMove: (state) => (state.position.showTicks > 0 ? [] : turns.toMove(state)),
  tick({ position }) {
    position.showTicks -= 1;
    if (position.showTicks > 0) return;
    // The sides take turns to begin.
    Object.assign(position, blankBoards(1), { side: position.rounds.length % 2 });
  },
};
