import { describeConformance } from '@playloft/engine/conformance';
import { createRun, range, resolveSetup } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import { glowOf } from './glow';
import golden from './golden.json';
import { game } from './index';

describeConformance(game, { bot, golden, setups: [{ level: 19, options: { firefly: 'moss' } }] });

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
