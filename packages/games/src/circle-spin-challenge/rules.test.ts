import { describeConformance } from '@playloft/engine/conformance';
import { createRun } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { type Ball, rules, shownColor } from './rules';

describeConformance(game, { bot, golden, seedsForSkill: 8 });

function meet(turn: -1 | 1, ball: Partial<Ball>, streak = 0) {
  const run = createRun(rules, { seed: 1, level: 1, options: {} });
  run.state.streak = streak;
  Object.assign(run.state.balls[0], { ticksLeft: 1 }, ball);
  run.play({ turn });
  run.tick();
  return run.state;
}

it('brings the next colour to the top with a turn to the left', () => {
  expect(meet(-1, { color: 1 })).toMatchObject({ score: 10, lives: 3 });
  expect(meet(1, { color: 1 }, 9)).toMatchObject({ score: 0, lives: 2, streak: 0 });
});

it('judges a ball by the segment on its own side, and catches a rainbow anywhere', () => {
  expect(meet(1, { color: 1, lane: 2 }).score).toBe(10);
  expect(meet(1, { color: null }, 10).score).toBe(30);
});

it('shows a trickster’s true colour for the second half of its flight', () => {
  const state = meet(1, {});
  const colors = [86, 85].map((ticksLeft) =>
    shownColor(state, { lane: 0, color: 1, disguise: 2, ticksLeft }),
  );
  expect(colors).toEqual([2, 1]);
});
