import { describeConformance } from '@playloft/engine/conformance';
import { at, autoplay, createRun, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import { courseOf } from './course';
import golden from './golden.json';
import { game } from './index';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  everyMoveIsLegal: true,
  setups: [8, 14, 20].map((level) => ({ level, options: { car: 'dragon' } })),
});

const setup = { seed: 1, level: 1, options: { car: 'dragon' } } as const;

it.each([-4, 0, 4])('keeps her between the walls, with no medal, while she holds %i', (steer) => {
  const run = createRun(game.rules, setup);
  let widest = 0;
  run.play({ steer, handbrake: false });
  while (run.tick()) widest = Math.max(widest, Math.abs(run.state.car.side));
  expect(widest).toBeLessThan(courseOf(1).half - 1);
  expect(run.status().phase).toBe('lost');
});

it('loses the chain to a crash, and keeps what a gate has banked', () => {
  const run = autoplay(
    game.rules,
    bot,
    setup,
    ({ state }) => state.gates === 1 && state.chain > 50,
  );
  const { banked, multiplier } = run.state;
  Object.assign(run.state.car, { side: courseOf(1).half, course: 0.4 });
  run.tick();
  expect(multiplier).toBeGreaterThan(1);
  expect(run.state).toMatchObject({ banked, chain: 0, multiplier: 1 });
});

it.each([-4, 0, 4])(
  'gets a car going that is spun and stopped at a cart, while she holds %i',
  (steer) => {
    const run = createRun(game.rules, { ...setup, level: 20 });
    const { carts, half } = courseOf(20);
    const { along, edge } = at(carts, 0);
    const { car } = run.state;
    Object.assign(car, { along: along - 3, side: edge * (half - 1.3), speed: 0, course: 3 * edge });
    run.play({ steer, handbrake: true });
    for (const _ of range(240)) run.tick();
    expect(car.along).toBeGreaterThan(along + 15);
    expect(Math.abs(car.course)).toBeLessThan(1);
  },
);
