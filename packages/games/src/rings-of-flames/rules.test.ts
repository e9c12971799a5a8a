import { describeConformance } from '@playloft/engine/conformance';
import { createRun } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { rules } from './rules';

describeConformance(game, { bot, golden });

/** Sends the ball on from a place beside the first hoop, until it has passed it or failed. */
function flyFrom(offset: { x: number; y: number }, fallSpeed: number) {
  const run = createRun(rules, { seed: 1, level: 1, options: {} });
  const [hoop] = run.state.hoops;
  run.play({ flap: true });
  run.state.ball = { x: hoop.x + offset.x, y: hoop.y + offset.y };
  run.state.velocity.y = fallSpeed;
  while (run.state.passed === 0 && run.tick());
  return run.state;
}

it('doubles a clean pass, even at top speed', () => {
  expect(flyFrom({ x: -10, y: -50 }, 9)).toMatchObject({ score: 20, streak: 1 });
});

it('counts a pass off the rim, but not as clean', () => {
  expect(flyFrom({ x: -58, y: -30 }, 4)).toMatchObject({ score: 10, streak: 0 });
});

it.each([
  ['from-below', { x: 0, y: 25 }, -6],
  ['missed', { x: 90, y: -90 }, 0],
  ['fell', { x: -170, y: 100 }, 5],
])('ends the run when it has %s', (mishap, offset, fallSpeed) => {
  expect(flyFrom(offset, fallSpeed)).toMatchObject({ mishap, score: 0 });
});
