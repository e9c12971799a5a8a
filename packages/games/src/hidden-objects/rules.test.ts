import { describeConformance } from '@playloft/engine/conformance';
import { createRng, createRun, range, vec } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { rules } from './rules';
import { LEVELS, sceneFor } from './scene';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  everyMoveIsLegal: true,
  setups: [{ level: 25 }, { level: 36 }, { level: 47 }],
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
