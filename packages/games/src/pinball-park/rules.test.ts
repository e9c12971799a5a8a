import { checkHeldKeys, describeConformance } from '@playloft/engine/conformance';
import { toLocal } from '@playloft/engine/physics';
import { at, createRun, range, type Vec } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { RAMP_TICKS } from './balls';
import { bot } from './bot';
import { addBall } from './cabinet';
import golden from './golden.json';
import { game } from './index';
import { bodiesOf } from './state';
import { FLIPPER, MIDDLE } from './tables';

describeConformance(game, { bot, golden, setups: [{ options: { table: 'ghost' } }] });
checkHeldKeys(game, bot);

function tableWith(place: Vec, velocity: Vec) {
  const run = createRun(game.rules, { seed: 1, level: 1, options: { table: 'funfair' } });
  run.state.isServing = false;
  addBall(run.state, place, velocity);
  return run;
}

it('never lets the fastest ball through a flipper, whenever it is flipped', () => {
  for (const x of [104, 116, 128, 138]) {
    for (const delay of range(6)) {
      const run = tableWith({ x, y: 455 }, { x: 0, y: 1050 });
      const [flipper, ball] = [at(run.state.space.bodies, 0), at(bodiesOf(run.state, 'ball'), 0)];
      for (const tick of range(10)) {
        if (tick === delay) run.play({ left: true, right: false });
        run.tick();
        const local = toLocal(flipper, ball);
        expect(local.y < 0 || local.x > FLIPPER.length).toBe(true);
      }
    }
  }
});

it('pays for the square of the queue on a ramp, and brings the ball back', () => {
  const run = tableWith({ x: 80, y: 300 }, { x: 0, y: -700 });
  run.state.queue = 10;
  for (const _ of range(RAMP_TICKS + 2)) run.tick();
  expect([run.state.score, run.state.queue, bodiesOf(run.state, 'ball').length]).toEqual([
    2250, 0, 1,
  ]);
});

it('tilts at the third quick nudge, and sends the queue home with the ball', () => {
  const run = tableWith({ x: MIDDLE, y: 440 }, { x: 0, y: 400 });
  run.state.queue = 15;
  expect(range(4).map(() => run.play({ press: 'nudge' }))).toEqual([true, true, true, false]);
  while (run.tick());
  expect(run.state).toMatchObject({ ballsLeft: 2, queue: 4, isTilted: false });
});

it('traps no ball that is let go anywhere on the table', () => {
  const places = [40, 110, MIDDLE, 230, 295].flatMap((x) => [120, 250, 380].map((y) => ({ x, y })));
  const trapped = places.filter((place) => {
    const run = tableWith(place, { x: 0, y: 0 });
    while (!run.state.isServing && run.ticks < 3600 && run.tick());
    return !run.state.isServing;
  });
  expect(trapped).toEqual([]);
});
