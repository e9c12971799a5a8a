import { describeWorld } from '@playloft/engine/conformance';
import { autoplay } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { openWork } from '../kits/playroom/album';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import released from './released.json';
import { rules, suitedIn } from './rules';
import { ITEMS_A_RAIL, RAIL_IDS, RAILS, SCENES } from './wardrobe';

describeWorld(game, { bot, golden, released });

it('has 120 different items, and enough to suit every scene', () => {
  const items = Object.values(RAILS).flat();
  expect(Object.values(RAILS).map(({ length }) => length)).toEqual(
    RAIL_IDS.map(() => ITEMS_A_RAIL),
  );
  expect(new Set(items.map(({ shapes }) => shapes.join())).size).toBe(120);
  expect(
    items.flatMap(({ shapes }) => shapes).filter((one) => !/^[mdlwkgreb]=?<?\d?:M/.test(one)),
  ).toEqual([]);
  for (const scene of SCENES)
    expect(
      RAIL_IDS.filter((rail) => RAILS[rail].some(({ suits }) => suits === scene)).length,
      scene,
    ).toBeGreaterThanOrEqual(6);
});

it('counts what suits the scene that she is in', () => {
  const doll = openWork(autoplay(rules, bot, { seed: 1, level: 1, options: {} }).state);
  expect([suitedIn(doll), suitedIn({ ...doll, scene: 4 })]).toEqual([5, 0]);
});
