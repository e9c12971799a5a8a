import { describeConformance } from '@playloft/engine/conformance';
import { autoplay, createRun, range, sum, vec } from '@playloft/engine/rules';
import { describe, expect, it } from 'vitest';
import { ARENA_METRES } from './arena';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { rules } from './rules';
import { BREEDS, carOf, POINTS } from './tuning';

describeConformance(game, {
  bot,
  golden,
  setups: [
    { options: { land: 'glacier', car: 'dart' } },
    { options: { land: 'volcano', car: 'mule' } },
  ],
});

const HEARTS = carOf().hearts;
const setupOf = (seed) => ({ seed, level: 1, options: {} });

function pursuerAt(x, y, breed = 'patrol') {
  const { armour } = BREEDS[breed];
  return {
    x,
    y,
    angle: 0,
    velocity: { x: 0, y: 0 },
    id: x,
    breed,
    armour,
    reelingUntil: 0,
    close: false,
  };
}

function afterTicks(ticks, scene) {
  const run = createRun(rules, setupOf(1));
  Object.assign(run.state, { rocks: [], cacti: [], drums: [], pickups: [] }, scene);
  run.play({ steer: 0 });
  range(ticks).forEach(() => run.tick());
  return run.state;
}

describe('crashes', () => {
  it('wrecks both cars of a pile-up, the second for double', () => {
    const state = afterTicks(1, { pursuers: [pursuerAt(20, 0), pursuerAt(22, 0)] });
    expect([state.wrecks, state.points]).toEqual([2, 3 * POINTS.wreck]);
  });

  it('lets an armoured van survive one crash', () => {
    const state = afterTicks(5, { pursuers: [pursuerAt(20, 0, 'armoured'), pursuerAt(22, 0)] });
    expect(state.pursuers).toMatchObject([{ breed: 'armoured', armour: 0 }]);
  });

  it('takes one heart for a mobbing, and none under nitro', () => {
    const mob = () => [pursuerAt(-1.8, 0), pursuerAt(1.8, 0)];
    expect(afterTicks(20, { pursuers: mob() }).hearts).toBe(HEARTS - 1);
    const rammed = afterTicks(1, { pursuers: mob(), pickups: [{ x: 0, y: 0, loot: 'nitro' }] });
    expect([rammed.hearts, rammed.wrecks]).toEqual([HEARTS, 2]);
  });

  it('spares the player a fuel drum, but not a bomb', () => {
    const drum = afterTicks(1, { drums: [{ x: 0, y: -1 }], pursuers: [pursuerAt(7, 0)] });
    expect([drum.hearts, drum.wrecks]).toEqual([HEARTS, 1]);
    expect(afterTicks(1, { bombs: [{ x: 0, y: 0, dueTick: 1 }] }).hearts).toBe(HEARTS - 1);
  });

  it('turns a car away from a rock or the wall, even head on under nitro', () => {
    const scene = { rocks: [{ x: 0, y: -20 }], nitroUntil: 9999 };
    for (const ticks of [120, 300, 600]) {
      const { car } = afterTicks(ticks, scene);
      expect(vec.length(car)).toBeLessThan(ARENA_METRES);
      expect(vec.length(car.velocity)).toBeGreaterThan(8);
    }
  });
});

it('pays far less for driving in circles than for driving well', () => {
  const totalFor = (player) =>
    sum([4, 5].map((seed) => autoplay(rules, player, setupOf(seed)).status().score));
  expect(totalFor(() => ({ steer: 1 }))).toBeLessThan(totalFor(bot) / 2);
});
