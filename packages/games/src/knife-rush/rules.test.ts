import { describeConformance } from '@playloft/engine/conformance';
import { autoplay, createRun, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { stageAt, STAGES } from './levels';
import { FLIGHT_TICKS, PATIENCE_TICKS, rules } from './rules';
import { placeFacing, REACH, type Target, turnAt } from './target';

describeConformance(game, { bot, golden });

const LANDING = placeFacing(FLIGHT_TICKS * turnAt(STAGES[0], 0));

function throwAt(dressing: Partial<Target>) {
  const run = createRun(rules, { seed: 1, level: 1, options: {} });
  Object.assign(run.state.target, { apples: [] }, dressing);
  run.play({ throw: true });
  range(FLIGHT_TICKS).forEach(() => run.tick());
  return run;
}

it('sticks beside a knife, slicing an apple', () => {
  expect(throwAt({ knives: [LANDING + 0.03], apples: [LANDING] }).state).toMatchObject({
    score: 60,
    lives: 3,
    knivesLeft: 4,
  });
});

it.each([{ knives: [LANDING + 0.015] }, { plates: [LANDING + 0.05] }])(
  'loses a heart and no knife to %j, across the seam too',
  (dressing) => {
    expect(throwAt(dressing).state).toMatchObject({ score: 0, lives: 2, knivesLeft: 5 });
  },
);

it('pays double for a quick second knife', () => {
  const run = throwAt({});
  run.play({ throw: true });
  range(FLIGHT_TICKS).forEach(() => run.tick());
  expect(run.state.score).toBe(10 + 20);
});

it('ends by itself when the player walks away', () => {
  const run = throwAt({});
  range(4 * PATIENCE_TICKS).forEach(() => run.tick());
  expect(run.status().phase).toBe('lost');
});

it('leaves room for every knife, however badly the others were spaced', () => {
  for (const { knives, stuck, plates } of STAGES) {
    expect(2 * REACH.knife * (knives - 1 + stuck) + 2 * REACH.plate * plates).toBeLessThan(0.8);
  }
});

it('goes from boss to boss when she asks for bosses only', () => {
  const { state } = autoplay(
    rules,
    bot,
    { seed: 1, level: 1, options: { act: 'bosses' } },
    (run) => run.state.stage > 4,
  );
  expect(stageAt(state.stage).boss).toBe('Mighty Melon');
});
