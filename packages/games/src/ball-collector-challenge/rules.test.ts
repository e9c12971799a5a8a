import { describeConformance } from '@playloft/engine/conformance';
import { autoplay, createRun } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { LEVELS } from './levels';
import { rules } from './rules';

describeConformance(game, { bot, golden, skillSetup: { level: 14 }, setups: [{ level: 12 }] });

function afterPulls(level: number, cells: number[]) {
  const run = createRun(rules, { seed: 1, level, options: {} });
  for (const cell of cells) {
    expect(run.play({ cell })).toBe(true);
    while (run.tick());
  }
  return { ...run.state, phase: run.status().phase };
}

it.each(LEVELS.map(({ name }, index) => [name, index + 1] as const))(
  'can get every ball of %s into the cup',
  (_name, level) => {
    const run = autoplay(rules, bot, { seed: 1, level, options: {} });
    expect([run.status().phase, run.state.collected]).toEqual(['won', run.state.total]);
  },
);

it('counts grey balls only once they are coloured', () => {
  expect(afterPulls(2, [1])).toMatchObject({ phase: 'lost', collected: 0 });
  expect(afterPulls(2, [0, 1])).toMatchObject({ phase: 'won', collected: 18 });
});

it('is lost to a bomb among the balls, or in the cup', () => {
  expect(afterPulls(4, [0])).toMatchObject({ phase: 'lost', wrecked: false });
  expect(afterPulls(4, [4, 2])).toMatchObject({ phase: 'lost', wrecked: true });
});
