import { describeConformance } from '@playloft/engine/conformance';
import { autoplay, createRun, vec } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot, nextPull } from './bot';
import { ROOM } from './glass';
import golden from './golden.json';
import { game } from './index';
import { LEVELS } from './levels/index';
import { rules } from './rules';
import { goalOf } from './state';
import { hasHandle, vesselOf } from './vessel';
import { handleOf } from './view/pieces';

describeConformance(game, { bot, golden, skillSetup: { level: 24 }, setups: [{ level: 30 }] });

function afterPulls(name: string, pins: number[]) {
  const level = LEVELS.findIndex((other) => other.name === name) + 1;
  const run = createRun(rules, { seed: 1, level, options: {} });
  for (const pin of pins) {
    expect(run.play({ pin })).toBe(true);
    while (run.tick());
  }
  return { ...run.state, run, phase: run.status().phase, collected: run.state.cupped.length };
}

it.each(LEVELS.map(({ name }, index) => [name, index + 1] as const))(
  'can fill %s to the top',
  (_name, level) => {
    const run = autoplay(rules, bot, { seed: 1, level, options: {} });
    expect([run.status().phase, run.state.cupped.length]).toEqual(['won', goalOf(run.state)]);
  },
);

it('counts grey balls only once they are coloured', () => {
  expect(afterPulls('Sweetheart', [1])).toMatchObject({ phase: 'lost', collected: 0 });
  expect(afterPulls('Sweetheart', [0, 1])).toMatchObject({ phase: 'won', collected: 80 });
});

it('loses balls to a bomb, and the run to a bomb in the cup', () => {
  expect(afterPulls('Egg timer', [0]).balls.length).toBeLessThan(45);
  expect(afterPulls('Egg timer', [2, 1])).toMatchObject({ phase: 'lost', wrecked: true });
});

it('multiplies each ball once, and only if it takes the gate', () => {
  expect(afterPulls('Double up', [0])).toMatchObject({ phase: 'lost', collected: 30 });
  expect(afterPulls('Double up', [1, 0])).toMatchObject({ phase: 'won', collected: 60 });
});

it('holds a padlocked pin until the key has reached the keyhole', () => {
  expect(afterPulls('The key', []).run.play({ pin: 4 })).toBe(false);
  expect(afterPulls('The key', [0]).run.play({ pin: 4 })).toBe(true);
});

it('lets a bomb clear a rock, which no hand can', () => {
  expect(afterPulls('Rockfall', []).run.play({ pin: 2 })).toBe(false);
  expect(afterPulls('Rockfall', [1]).opened).toEqual([1, 2]);
});

it('keeps the wrong colour out of a cup', () => {
  expect(afterPulls('Twin cups', [2, 1])).toMatchObject({ phase: 'lost', collected: 0 });
});

it('has no hint once a heap is wasted', () => {
  expect(nextPull(afterPulls('Pick and mix', [0]).run.state)).toBeUndefined();
});

it('keeps every ring in sight, and a finger away from the next', () => {
  const cramped = LEVELS.filter((_level, index) => {
    const rings = vesselOf({ level: index + 1 })
      .stations.filter(hasHandle)
      .map(handleOf);
    const isCrowded = (ring: (typeof rings)[number]) =>
      rings.some((other) => other !== ring && vec.distance(ring, other) < 36);
    return rings.some((ring) => ring.x < 2 || ring.x > ROOM.width - 2 || isCrowded(ring));
  });
  expect(cramped.map(({ name }) => name)).toEqual([]);
});

it('repeats no level: no two have the same stations, loads and ways, whatever their glass', () => {
  const circuits = LEVELS.map((_level, index) =>
    JSON.stringify(
      vesselOf({ level: index + 1 }).stations.map(({ kind, load, into }) => [
        kind,
        load?.kind,
        into,
      ]),
    ),
  );
  expect(new Set(circuits).size).toBe(LEVELS.length);
});
