import { describeConformance } from '@playloft/engine/conformance';
import { createRng, createRun, range, sum, TICKS_PER_SECOND, vec } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { QUICK_TICKS, rules } from './rules';
import { allLeft, LEVELS, sceneFor } from './scene';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  everyMoveIsLegal: true,
  setups: [
    { level: 25 },
    { level: 28 },
    { level: 33 },
    { level: 43 },
    { level: 47 },
    { level: LEVELS },
  ],
});

it('puts all that is listed in the scene, and leaves the middle of each thing in sight', () => {
  for (const level of range(LEVELS).map((index) => index + 1)) {
    const { items, list } = sceneFor(level, createRng(level));
    const nearest = Math.min(
      ...items.flatMap((one, index) =>
        items.slice(index + 1).map((other) => vec.distance(one, other)),
      ),
    );
    expect(items.map(({ curio }) => curio)).toEqual(
      expect.arrayContaining(list.flatMap(({ curios }) => curios)),
    );
    expect([items.length > 90, nearest >= 21]).toEqual([true, true]);
  }
});

it('is lost by tapping everywhere', () => {
  const run = createRun(rules, { seed: 1, level: 5, options: { lens: 'brass' } });
  for (const { x, y } of run.state.items) run.play({ x, y });
  expect(run.status().phase).toBe('lost');
});

it('fills two hours, at the five seconds a find that count as quick', () => {
  const finds = range(LEVELS).map(
    (index) =>
      allLeft(rules.start(createRng(index), { level: index + 1, options: { lens: 'brass' } }))
        .length,
  );
  expect((sum(finds) * QUICK_TICKS) / TICKS_PER_SECOND / 60).toBeGreaterThan(120);
});
