import { describeConformance } from '@playloft/engine/conformance';
import { createRng, createRun, range } from '@playloft/engine/rules';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isMended, possibleSlides, stepFrom } from './board';
import { bot } from './bot';
import { deal } from './deal';
import golden from './golden.json';
import { game } from './index';
import { LEVELS } from './levels';
import { rules } from './rules';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  skillSetup: { level: 12 },
  setups: [{ level: 24 }],
});

it('slides nothing off the edge or round it', () => {
  expect([stepFrom(4, 3, 1), stepFrom(4, 4, 3), stepFrom(4, 0, 0), stepFrom(4, 0, 2)]).toEqual([
    undefined,
    undefined,
    undefined,
    4,
  ]);
});

it.each(LEVELS)('deals %j broken, with three stars and only wood to slide', (level) => {
  const { board } = deal(level, createRng(3));
  expect(isMended(board)).toBe(false);
  expect(board.filter((tile) => tile?.star)).toHaveLength(3);
  expect(new Set(possibleSlides(board).map(({ cell }) => board[cell]?.role))).toEqual(
    new Set(['loose']),
  );
});

it('can be hinted home after any wandering', () => {
  const home = fc.property(fc.nat(), (seed) => {
    const run = createRun(rules, { seed, level: 14, options: {} });
    const rng = createRng(seed);
    range(25).forEach(() => run.play(rng.pick(possibleSlides(run.state.board))));
    while (run.status().phase === 'waiting') run.play(bot(run.state)!);
    while (run.tick());
    return run.status().phase === 'won';
  });
  fc.assert(home, { seed: 1, numRuns: 30 });
});
