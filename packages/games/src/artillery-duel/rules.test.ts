import { describeConformance, describeMatch } from '@playloft/engine/conformance';
import { createRng } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json';
import { BEDROCK } from './ground';
import { game } from './index';
import { match } from './match';
import { flyMissiles, loose } from './missiles';
import { opponent } from './opponent';
import { type Crop, CROPS } from './state';

describeConformance(game, {
  bot,
  golden,
  setups: [
    { level: 30, options: { cart: 'vane' } },
    { level: 12, options: { company: 'friend' } },
  ],
});
describeMatch(game, match, { opponent, hidden: 'nothing', matchesForStrength: 16 });

function thrown(crop: Crop, wind = 0, lean = 80, power = 45) {
  const duel = match.start(createRng(1), {
    seats: 2,
    level: 30,
    options: { company: 'friend', cart: 'barrow' },
  });
  const bursts: number[] = [];
  Object.assign(duel, { wind, ground: duel.ground.map(() => 80) });
  loose(duel, { crop, lean, power });
  for (let ticks = 0; duel.missiles.length > 0 && ticks < 900; ticks += 1)
    flyMissiles(duel, (cue) => cue.kind === 'burst' && bursts.push(cue.at.x));
  return { ...duel, bursts };
}

it('carries a turnip on the wind, but not a beehive', () => {
  expect(thrown('turnip', 5).bursts[0]).toBeGreaterThan(thrown('turnip').bursts[0] + 25);
  expect(thrown('beehive', 5).bursts).toEqual(thrown('beehive').bursts);
});

it('pops corn into six, craters with a pumpkin and builds with mud', () => {
  expect(thrown('corn').bursts).toHaveLength(6);
  expect(Math.min(...thrown('pumpkin').ground)).toBeLessThan(50);
  expect(Math.max(...thrown('mud').ground)).toBeGreaterThan(120);
});

it('brings every throw down, above the bedrock', () => {
  for (const crop of CROPS)
    for (const lean of [-180, -40, 0, 30, 180]) {
      const { missiles, ground } = thrown(crop, -10, lean, 100);
      expect([missiles, Math.min(...ground) >= BEDROCK]).toEqual([[], true]);
    }
});
