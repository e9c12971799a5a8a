import { checkHeldKeys, describeConformance } from '@playloft/engine/conformance';
import { createRun, range, resolveSetup } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import { glowOf } from './glow';
import golden from './golden.json';
import { game } from './index';
import { chooseTurn, TEMPERS } from './pilot';

describeConformance(game, { bot, golden, setups: [{ level: 19, options: { firefly: 'moss' } }] });
checkHeldKeys(game, bot);

/** She flies east from (100, 100), towards or beside a trail. */
function flown(trail: { x: number; y: number }[], lantern: number, ticks: number) {
  const run = createRun(game.rules, { ...resolveSetup(game.meta), seed: 1 } as never);
  const [her, rival] = run.state.fliers;
  Object.assign(her!, { x: 100, y: 100, lantern });
  rival!.trail = trail;
  run.state.glow = glowOf(run.state.fliers);
  run.state.series.part = 'play';
  while (run.ticks < ticks && run.tick());
  return her!;
}
const across = () => range(30).map((bead) => ({ x: 130, y: 40 + 4 * bead }));

it('falls at a trail, unless a full lantern burns through it', () => {
  expect(flown(across(), 0.5, 50).fellAt).not.toBeNull();
  const burner = flown(across(), 1, 50);
  expect(burner.fellAt).toBeNull();
  expect(burner.lantern).toBeLessThan(1);
});

it('fills the lantern beside a trail, and not in open water', () => {
  const beside = range(40).map((bead) => ({ x: 90 + 4 * bead, y: 113 }));
  expect(flown(beside, 0, 85).lantern).toBe(1);
  expect(flown([], 0, 85).lantern).toBe(0);
});

it('has Dew turn to cut a rival off and Moss turn for a gift, where Flick flies on', () => {
  const her = flown([], 0, 0);
  const { state } = createRun(game.rules, { ...resolveSetup(game.meta), seed: 1 } as never);
  Object.assign(her, { x: 200, y: 200 });
  Object.assign(state, {
    fliers: [her, { ...her, x: 200, y: 80 }],
    gifts: [{ x: 260, y: 280, gift: 'nectar' }],
  });
  const turns = (['dew', 'moss', 'flick'] as const).map((firefly) =>
    chooseTurn(state, her, 1, TEMPERS[firefly]),
  );
  expect(turns).toEqual([-1, 1, 0]);
});
