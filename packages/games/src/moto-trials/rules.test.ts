import { describeConformance } from '@playloft/engine/conformance';
import { autoplay, createRun } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import { courseOf, START_METRES } from './course';
import golden from './golden.json';
import { game } from './index';
import { FLIP_TICKS, timeOf } from './trial';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  everyMoveIsLegal: true,
  setups: [{ level: 20, options: { bike: 'whirligig' } }],
});

const setup = { seed: 1, level: 1, options: { bike: 'tock' } } as const;

it('winds the clock back for a flip', () => {
  const { state } = autoplay(game.rules, bot, setup, (run) => run.state.wound >= FLIP_TICKS);
  expect(state.clock - timeOf(state)).toBeGreaterThanOrEqual(FLIP_TICKS);
});

it('stays above the ground after the hardest fall', () => {
  const run = createRun(game.rules, setup);
  let lowest = Infinity;
  run.play({ gas: 0, lean: 0 });
  run.state.bike.y = 16;
  while (run.ticks < 200 && run.tick()) lowest = Math.min(lowest, run.state.bike.y);
  expect(lowest).toBeGreaterThan(0);
});

it('stops at the wall beyond a lift, however fast she comes', () => {
  const run = createRun(game.rules, { ...setup, level: 2 });
  const wall = courseOf(2).spans.find(({ surface }) => surface === 'lift')?.to ?? { x: 0, y: 0 };
  Object.assign(run.state.bike, { x: wall.x - 4, y: wall.y + 0.9, velocity: { x: 24, y: 0 } });
  run.play({ gas: 1, lean: 0 });
  while (run.ticks < 30) run.tick();
  expect(run.state.bike.x).toBeLessThan(wall.x);
});

it('puts her back on her wheels after she leans right over', () => {
  const run = createRun(game.rules, setup);
  run.play({ gas: 0, lean: -1 });
  while (run.state.wreckTicks !== 1 && run.ticks < 400) run.tick();
  run.tick();
  expect(run.state.bike).toMatchObject({ x: START_METRES, angle: 0 });
});
