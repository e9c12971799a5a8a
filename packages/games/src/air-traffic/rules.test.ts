import { describeConformance } from '@playloft/engine/conformance';
import { createRun, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { islandOf, LEVELS, stripFor } from './levels';

describeConformance(game, {
  bot,
  golden,
  skillSetup: { level: 5 },
  setups: [{ level: 17, options: { controller: 'owl' } }],
});

/** One plane, 200 units west of its strip, is sent straight to it. */
function approach() {
  const run = createRun(game.rules, { seed: 1, level: 1, options: { controller: 'puffin' } });
  const { x, y } = stripFor(1, 'prop');
  Object.assign(run.state.crafts[0]!, { x: x - 200, y });
  run.state.nextArrival = 9999;
  run.play({ craft: 1, x, y, isFirst: true });
  const finish = () => {
    for (const _tick of range(380)) run.tick();
    return run.state;
  };
  return { state: run.state, midway: { x: x - 100, y }, finish };
}

it('doubles the fare for a rainbow', () => {
  const { state, midway, finish } = approach();
  state.rainbows.push({ ...midway, id: 50, ticksLeft: 999 });
  expect(finish().points).toBe(2 * approach().finish().points);
});

it('strikes a plane that flies through the heart of a storm, and spares one at its edge', () => {
  const heartsAfter = (aside: number) => {
    const { state, midway, finish } = approach();
    state.storms.push({ x: midway.x, y: midway.y + aside, drift: { x: 0, y: 0.001 } });
    return finish().hearts;
  };
  expect([heartsAfter(0), heartsAfter(36)]).toEqual([2, 3]);
});

it('has a strip for every kind of craft on every level', () => {
  LEVELS.forEach(({ kinds }, index) =>
    expect(islandOf(index + 1).strips.map(({ kind }) => kind)).toEqual(
      expect.arrayContaining([...kinds]),
    ),
  );
});
