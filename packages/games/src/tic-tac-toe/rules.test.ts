import { describeConformance, describeMatch } from '@playloft/engine/conformance';
import { createRng, range } from '@playloft/engine/rules';
import { isResting } from '@playloft/engine/testing';
import { expect, it } from 'vitest';
import { randomPlaces } from '../kits/board/playouts';
import { bot } from './bot';
import golden from './golden.json';
import { blankBoards, type Boards, DRAWN, EMPTY, mark, openCells, winnerOf } from './grid';
import { game } from './index';
import { match } from './match';
import { bestCell, opponent } from './opponent';

const NINE_BOARDS = { options: { boards: 'nine' } };
describeConformance(game, { bot, golden, skillSetup: NINE_BOARDS, setups: [NINE_BOARDS] });
describeMatch(game, match, {
  opponent,
  hidden: 'nothing',
  matchesForStrength: 6,
  setup: NINE_BOARDS,
});

const setupOf = (boards: 'one' | 'nine') =>
  ({ seats: 2, options: { opponent: 'easy', starter: 'you', boards } }) as const;

function after(boards: Boards, cell: number, side: number): Boards {
  const next = { ...boards, cells: [...boards.cells], owners: [...boards.owners] };
  mark(next, cell, side);
  return next;
}

it('has 5,478 positions and 255,168 games, of which 46,080 are drawn', () => {
  const known = new Map<string, number[]>();
  function gamesFrom(boards: Boards, side: number): number[] {
    const key = boards.cells.join();
    const ended = winnerOf(boards) === EMPTY ? [0, 0] : [1, Number(winnerOf(boards) === DRAWN)];
    const counts =
      known.get(key) ??
      openCells(boards)
        .map((cell) => gamesFrom(after(boards, cell, side), 1 - side))
        .reduce((total, more) => total.map((count, index) => count + more[index]!), ended);
    known.set(key, counts);
    return counts;
  }
  expect([...gamesFrom(blankBoards(1), 0), known.size]).toEqual([255_168, 46_080, 5478]);
});

it('sends the next player to the board that was named, or anywhere if that is finished', () => {
  const boards = after(blankBoards(9), 9 * 2 + 4, 0);
  expect(openCells(boards)).toEqual(range(9).map((cell) => 36 + cell));
  boards.owners[4] = 1;
  expect(openCells(boards)).toHaveLength(71);
});

it.skipIf(isResting(game.meta.slug))(
  'has a champion whom no line of play beats on one board',
  () => {
    const { position } = match.start(createRng(0), setupOf('one'));
    function winners(boards: Boards, side: number): number[] {
      if (winnerOf(boards) !== EMPTY) return [winnerOf(boards)];
      const cells =
        side === 1
          ? [bestCell({ ...position, ...boards, side }, 'hard', createRng(1))]
          : openCells(boards);
      return cells.flatMap((cell) => winners(after(boards, cell, side), 1 - side));
    }
    expect([...winners(position, 0), ...winners(position, 1)]).not.toContain(0);
  },
);

it.each(range(10))('ends random game %i', (seed) => {
  expect(randomPlaces(match, setupOf(seed % 2 ? 'one' : 'nine'), seed)).toContain(1);
});
