import { describeConformance } from '@playloft/engine/conformance';
import { createRng, createRun, range } from '@playloft/engine/rules';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  type Board,
  isMended,
  possibleSlides,
  routeOn,
  slideOn,
  stepFrom,
  type Tile,
  TURN,
} from './board';
import { bot } from './bot';
import { deal } from './deal';
import golden from './golden.json';
import { game } from './index';
import { LEVELS } from './levels';
import { provePar } from './par';
import { rules } from './rules';

describeConformance(game, {
  bot,
  golden,
  oneMoveCanWin: true,
  solvable: true,
  skillSetup: { level: 16 },
  setups: [{ level: 32 }],
});

it('slides nothing off the edge or round it', () => {
  expect([stepFrom(4, 3, 1), stepFrom(4, 4, 3), stepFrom(4, 0, 0), stepFrom(4, 0, 2)]).toEqual([
    undefined,
    undefined,
    undefined,
    4,
  ]);
});

it.each(LEVELS)('deals %j broken, with three stars and nothing screwed down to move', (level) => {
  const { board } = deal(level, createRng(3));
  expect(isMended(board)).toBe(false);
  expect(board.filter((tile) => tile?.star)).toHaveLength(3);
  for (const { cell } of possibleSlides(board))
    expect(['loose', 'turntable']).toContain(board[cell]?.role);
});

it('can be hinted home after any wandering', () => {
  const home = fc.property(fc.nat(), (seed) => {
    const run = createRun(rules, { seed, level: 29, options: {} });
    const rng = createRng(seed);
    range(25).forEach(() => run.play(rng.pick(possibleSlides(run.state.board))));
    while (run.status().phase === 'waiting') run.play(bot(run.state)!);
    while (run.tick());
    return run.status().phase === 'won';
  });
  fc.assert(home, { seed: 1, numRuns: 30 });
});

function boardOf(tiles: Record<number, Partial<Tile>>): Board {
  return range(9).map((id) =>
    tiles[id] ? { id, role: 'loose', openings: [], star: false, ...tiles[id] } : null,
  );
}

it('keeps a tile on a rail to its line', () => {
  const waysOn = (rail: number) => possibleSlides(boardOf({ 4: { rail } })).map(({ way }) => way);
  expect([waysOn(0), waysOn(1)]).toEqual([
    [0, 2],
    [1, 3],
  ]);
});

it('turns a turntable clockwise where it stands, and knows the way back', () => {
  const board = boardOf({ 4: { role: 'turntable', openings: [0, 1] } });
  expect(possibleSlides(board)).toEqual([{ cell: 4, way: TURN }]);
  const undoing = slideOn(board, { cell: 4, way: TURN });
  expect(board[4]?.openings).toEqual([1, 2]);
  for (const turn of undoing) slideOn(board, turn);
  expect(board[4]?.openings).toEqual([0, 1]);
});

it('rolls in at one tunnel and out of the other', () => {
  const board = boardOf({
    0: { role: 'start', openings: [1] },
    1: { role: 'tunnel', openings: [3] },
    8: { role: 'tunnel', openings: [3] },
    7: { role: 'goal', openings: [1] },
  });
  expect(routeOn(board)).toEqual([0, 1, 8, 7]);
});

/** Tries every move, and knows nothing of routes or bounds. */
function fewestMoves(start: Board): number {
  const keyOf = (board: Board) => JSON.stringify(board.map((tile) => tile && { ...tile, id: 0 }));
  const reached = new Map([[keyOf(start), { board: start, moves: 0 }]]);
  for (const { board, moves } of reached.values()) {
    if (isMended(board)) {
      if (routeOn(board).filter((cell) => board[cell]?.star).length === 3) return moves;
      continue;
    }
    for (const slide of possibleSlides(board)) {
      const after = [...board];
      slideOn(after, slide);
      if (!reached.has(keyOf(after))) reached.set(keyOf(after), { board: after, moves: moves + 1 });
    }
  }
  return Infinity;
}

it('proves the par that a search of every move finds', () => {
  const levels = process.env.LONG_TESTS ? [2, 3, 4, 5, 9, 10, 17, 25] : [3, 9, 25];
  for (const level of levels)
    for (const seed of range(process.env.LONG_TESTS ? 8 : 1)) {
      const { board, wayBack } = deal(LEVELS[level - 1], createRng(seed));
      const proof = provePar(board, wayBack.length);
      let step = proof.next();
      while (!step.done) step = proof.next();
      expect(step.value).toBe(fewestMoves(board));
    }
}, 120_000);
