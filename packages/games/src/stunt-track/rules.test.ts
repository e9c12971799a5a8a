import { describeConformance } from '@playloft/engine/conformance';
import { createRun } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { STEP_METRES } from '../kits/racing/ribbon';
import { bot } from './bot';
import { RAIL, ROCKET_SPEED } from './car';
import { courseOf } from './course';
import golden from './golden.json';
import { game } from './index';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  skillSetup: { level: 7 },
  setups: [6, 13, 20].map((level) => ({ level, options: { car: 'cannonball' } })),
});

function driving(steer: number, brake = false) {
  const run = createRun(game.rules, { seed: 1, level: 1, options: { car: 'tumbler' } });
  run.play({ steer, rocket: false, brake });
  return run;
}

it('holds her inside the rails at the rocket’s speed', () => {
  const run = driving(4);
  while (run.ticks < 120) {
    run.state.car.speed = ROCKET_SPEED;
    run.tick();
    expect(Math.abs(run.state.car.side)).toBeLessThanOrEqual(RAIL);
  }
});

it.each(['gap', 'stunt'])('drops a slow car from a %s, and puts it back', (paving) => {
  const run = driving(0, true);
  const { ribbon, checkpoints } = courseOf(1);
  const along =
    STEP_METRES *
    ribbon.findIndex((mark) => mark.paving === paving && (paving === 'gap' || mark.up.y < -0.9));
  const passed = checkpoints.filter((checkpoint) => checkpoint < along);
  Object.assign(run.state.car, {
    along,
    speed: 8,
    prop: courseOf(1).props.length,
    checkpoints: passed.length,
  });
  while (run.state.car.along >= along && run.ticks < 200) run.tick();
  expect(run.state.car).toMatchObject({ along: passed.at(-1), height: 0 });
});

it('starts again at once, with the clock at nought', () => {
  const run = driving(0);
  while (run.ticks < 60) run.tick();
  run.play({ restart: true });
  expect([run.status().phase, run.state.clock, run.state.car.speed]).toEqual(['waiting', 0, 0]);
});
