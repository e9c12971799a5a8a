import { describeConformance, describeMatch } from '@playloft/engine/conformance';
import { createRng } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { longestLull } from '../kits/arcade/testing';
import { bot } from './bot';
import { hazardsAt, LEVELS } from './farms';
import golden from './golden.json';
import { BEDROCK } from './ground';
import { game } from './index';
import { cropsAt, match } from './match';
import { flyMissiles, loose } from './missiles';
import { opponent } from './opponent';
import { type Crop, CROPS, type Field, type Fixture } from './state';

describeConformance(game, {
  bot,
  golden,
  setups: [
    { level: 30, options: { cart: 'vane' } },
    { level: 40, options: { cart: 'punt' } },
    { level: LEVELS },
    { level: 12, options: { company: 'friend' } },
  ],
});
describeMatch(game, match, { opponent, hidden: 'nothing', matchesForStrength: 16 });

function thrown(crop: Crop, wind = 0, lean = 80, power = 45, hazards: Partial<Field> = {}) {
  const duel = match.start(createRng(1), {
    seats: 2,
    level: 22,
    options: { company: 'friend', cart: 'barrow' },
  });
  const bursts: number[] = [];
  Object.assign(duel, { wind, ground: duel.ground.map(() => 80) }, hazards);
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

it('lifts a throw on a geyser, stops it at a mill, and loses it to crows', () => {
  const [plain] = thrown('turnip').bursts;
  const past = (kind: Fixture['kind'], y: number) =>
    thrown('turnip', 0, 80, 45, { fixtures: [{ kind, x: 200, y }] }).bursts;
  expect(past('geyser', 80)[0]).toBeGreaterThan(plain + 25);
  expect(past('windmill', 170)[0]).toBeLessThan(200);
  expect(past('crows', 170)).toEqual([]);
  const geyser = { kind: 'geyser', x: 240, y: 80 } as const;
  expect(thrown('corn', 0, 80, 45, { fixtures: [geyser], hasNets: true }).bursts).toHaveLength(6);
});

it('sets off a keg once, and keeps a throw between the nets', () => {
  const keg = { kind: 'keg', x: thrown('turnip').bursts[0], y: 90 } as const;
  expect(thrown('turnip', 0, 80, 45, { fixtures: [keg] })).toMatchObject({
    fixtures: [],
    bursts: { length: 2 },
  });
  expect(
    [false, true].map((hasNets) => thrown('turnip', 0, 80, 90, { hasNets }).bursts.length),
  ).toEqual([0, 1]);
});

it('loses one throw to a snowman, and skids on ice', () => {
  const snowman = { kind: 'snowman', x: 200, y: 190 } as const;
  expect(thrown('turnip', 0, 80, 45, { fixtures: [snowman] })).toMatchObject({
    fixtures: [],
    bursts: [],
  });
  expect(thrown('turnip', 0, 80, 45, { isIcy: true }).bursts[0]).toBeGreaterThan(
    thrown('turnip').bursts[0] + 25,
  );
});

it('brings a new crop or hazard at least every four duels', () => {
  expect(longestLull(LEVELS, (level) => [...cropsAt(level), ...hazardsAt(level)])).toBe(4);
});
