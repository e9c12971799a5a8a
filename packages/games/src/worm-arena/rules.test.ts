import { checkHeldKeys, describeConformance } from '@playloft/engine/conformance';
import { createRun, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { hatch } from './worm';

describeConformance(game, {
  bot,
  golden,
  skillSetup: { level: 9 },
  setups: [{ level: 19, options: { yarn: 'dragon' } }],
});
checkHeldKeys(game, bot);

/** She heads east from the middle of an empty quilt. */
function alone() {
  const run = createRun(game.rules, {
    seed: 1,
    level: 2,
    options: { yarn: 'candy', rivals: 'easy' },
  });
  run.state.worms = [{ ...hatch(0, { x: 0, y: 0 }, 0, 40), ghostTicks: 0 }];
  run.play({ heading: 0, isDashing: false });
  return run;
}

it('catches a moth by looping it, and not by touching it', () => {
  const run = alone();
  run.state.moths = [
    { x: 0, y: 44, heading: 0 },
    { x: 10, y: 0, heading: 90 },
  ];
  for (const heading of range(120)) {
    run.play({ heading, isDashing: false });
    run.tick();
  }
  expect(run.state.mothsCaught).toBe(1);
});

it('costs her a heart to touch a rival, and unravels a rival that touches her', () => {
  const [struck, striking] = [alone(), alone()];
  struck.state.worms.push({ ...hatch(1, { x: 30, y: 100 }, 30, 30), ghostTicks: 0 });
  striking.state.worms.push({ ...hatch(1, { x: -100, y: -24 }, 30, 30), ghostTicks: 0 });
  for (const _tick of range(8)) for (const run of [struck, striking]) run.tick();
  expect([struck.state.hearts, struck.state.unravelled]).toEqual([2, 0]);
  expect([striking.state.hearts, striking.state.unravelled]).toEqual([3, 1]);
});
