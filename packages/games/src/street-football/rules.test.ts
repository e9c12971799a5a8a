import { describeConformance } from '@playloft/engine/conformance';
import { createRng, createRun, range, vec } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { noInput } from '../kits/cups/input';
import { bot } from './bot';
import { GOAL_DEPTH, GOAL_HALF_WIDTH, HALF_LENGTH, HALF_WIDTH, rollBall } from './cage';
import golden from './golden.json';
import { game } from './index';
import { EXTRA_TICKS, MATCH_TICKS, rules } from './rules';

describeConformance(game, {
  bot,
  golden,
  skillSetup: { level: 6 },
  setups: [{ level: 13, options: { athlete: 'dash' } }],
});

it('keeps the hardest ball in the cage, or in a net', () => {
  const rng = createRng(1);
  for (const _ of range(200)) {
    const ball = {
      x: rng.range(-16, 16),
      y: rng.range(-9, 9),
      velocity: vec.fromAngle(rng.range(0, 7), 1),
    };
    range(120).forEach(() => rollBall(ball));
    expect(Math.abs(ball.y)).toBeLessThanOrEqual(
      Math.abs(ball.x) > HALF_LENGTH ? GOAL_HALF_WIDTH : HALF_WIDTH,
    );
    expect(Math.abs(ball.x)).toBeLessThan(HALF_LENGTH + GOAL_DEPTH);
  }
});

it('passes the way that she leans, and gives her the receiver', () => {
  const run = createRun(rules, {
    seed: 1,
    level: 1,
    options: { company: 'friend', athlete: 'jo' },
  });
  run.play({ seat: 0, leanX: -1, leanY: 3, main: false, other: true });
  range(50).forEach(() => run.tick());
  expect([run.state.ball.holder, run.state.teams[0].chosen, run.state.passes]).toEqual([4, 4, 1]);
});

it('plays on for a golden goal when level, and then calls a draw', () => {
  const run = createRun(rules, {
    seed: 1,
    level: 1,
    options: { company: 'friend', athlete: 'jo' },
  });
  run.play({ seat: 0, ...noInput() });
  run.state.ticks = MATCH_TICKS + EXTRA_TICKS - 20;
  while (run.tick());
  expect([run.ticks, run.status().phase]).toEqual([20, 'drawn']);
});
