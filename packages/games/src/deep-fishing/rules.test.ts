import { checkHeldKeys, describeConformance } from '@playloft/engine/conformance';
import { createRng, createRun, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { rules } from './rules';
import { SPECIES } from './species';
import type { Swimmer } from './state';
import { lineOf } from './tackle';
import { GROUNDS, isPrize, startle, swimOf, wantedAt } from './waters';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  skillSetup: { level: 14 },
  setups: [{ level: 20, options: { angler: 'pearl' } }],
});
checkHeldKeys(game, bot);

/** One cast straight down and up, through swimmers that stay in its way. */
function castThrough(...swimmers: [Swimmer['kind'], number][]) {
  const run = createRun(rules, { seed: 1, level: 1, options: { angler: 'ollie' } });
  run.state.sea = swimmers.map(([kind, y], id) => ({ id, kind, y, pace: 0, phase: 160 }));
  let deepest = 0;
  run.play({ x: 0 });
  while (run.tick()) deepest = Math.max(deepest, run.state.hook.y);
  return { ...run.state, deepest };
}

it('shrugs off one touch on the way down, and turns back at the second', () => {
  expect(castThrough([4, 300]).deepest).toBeGreaterThan(900);
  expect(castThrough([4, 300], [5, 500]).deepest).toBeLessThan(500);
});

it('lands a wanted fish only with bait from below it', () => {
  expect(castThrough([0, 500], [4, 300]).prizes).toEqual([]);
  expect(castThrough([0, 500], [4, 700]).prizes).toEqual([0]);
});

it('loses the last catch to a jellyfish', () => {
  expect(castThrough(['jelly', 300], [4, 500]).purse).toBe(0);
});

it('has every fish of the album wanted at one ground, within reach of the line', () => {
  expect(range(GROUNDS.length).flatMap((level) => wantedAt(level + 1))).toEqual(
    range(SPECIES.length),
  );
  for (const level of [1, GROUNDS.length]) {
    const { state } = createRun(rules, { seed: 1, level, options: { angler: 'ollie' } });
    state.tackle.line = 2;
    const deepest = Math.max(...state.sea.filter((one) => isPrize(level, one)).map(({ y }) => y));
    expect(lineOf(state) - deepest).toBeGreaterThan(200);
  }
});

it('turns a skittish fish round where it is', () => {
  const { state } = createRun(rules, { seed: 1, level: 21, options: { angler: 'ollie' } });
  const fish = state.sea.filter(({ kind }) => typeof kind === 'number');
  const before = fish.map((one) => swimOf(one, 21, 0));
  startle(state, { ...createRng(1), chance: () => true });
  expect(fish.map((one) => swimOf(one, 21, 0))).toEqual(
    before.map(({ x, way }) => ({ x: expect.closeTo(x), way: -way })),
  );
});
