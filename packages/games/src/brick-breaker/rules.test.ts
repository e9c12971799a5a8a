import { checkHeldKeys, describeConformance } from '@playloft/engine/conformance';
import { createRng, createRun, DEGREE, range, vec } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import { isBreakable, looseAmong, strike } from './bricks';
import { bricksOf, CAVES } from './caves';
import { fly } from './flight';
import golden from './golden.json';
import { game } from './index';
import { rules } from './rules';
import { BAT_Y } from './state';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  everyMoveIsLegal: true,
  skillSetup: { level: 12 },
  setups: [{ level: 20, options: { bat: 'ember' } }],
});
checkHeldKeys(game, bot);

const start = (level: number) => createRun(rules, { seed: 1, level, options: { bat: 'pip' } });
const world = { rng: createRng(1), cue() {} };

it('hangs every crystal from something at the start', () => {
  expect(CAVES.flatMap((cave) => looseAmong(bricksOf(cave)))).toEqual([]);
});

it('drops the whole chandelier when its stem breaks', () => {
  const { state } = start(2);
  const count = state.bricks.length;
  strike(state, state.bricks[1], world);
  expect([
    state.bricks.length,
    state.falling.filter(({ thing }) => thing === 'gem').length,
  ]).toEqual([1, count - 2]);
});

it.each([-30, 30])('sends the ball to the side of the bat that it meets (%i)', (x) => {
  const { state } = start(1);
  const ball = { x, y: BAT_Y - 10, way: { x: 0, y: 1 } };
  fly(state, ball, world);
  expect([Math.sign(ball.way.x), Math.sign(ball.way.y)]).toEqual([Math.sign(x), -1]);
});

it('brings a ball back down from among rocks, however it is sent in', () => {
  for (const degrees of range(18)) {
    const { state } = start(18);
    state.bricks = state.bricks.filter((brick) => !isBreakable(brick));
    const ball = { x: 0, y: 60, way: vec.fromAngle(20 * degrees * DEGREE) };
    for (let tick = 0; tick < 1800 && ball.y < 300; tick += 1) fly(state, ball, world);
    expect(ball.y).toBeGreaterThanOrEqual(300);
  }
});
