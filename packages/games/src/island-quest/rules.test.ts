import { describeConformance } from '@playloft/engine/conformance';
import { cellsAround, clone, createRng, flood, range, SIDES } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { cellOf, chartPlaces, OBSTACLES, TEMPLES } from './maps';
import type { Place } from './state';
import { ambushersIn, isInSight, isLit, treadStone } from './trials';
import { ISLANDS } from './voyage';

describeConformance(game, {
  bot,
  golden,
  setups: [{ level: 3, options: { hero: 'boulder' } }, { level: 19 }],
});

function reachOf(place: Place, from: number, tiles: string) {
  return flood(from, (cell) =>
    cellsAround(place, cell, SIDES).filter((next) => tiles.includes(place.tiles[next])),
  );
}

it('opens each temple with the tools before it, and never with fewer', () => {
  for (const level of range(ISLANDS).map((index) => index + 1)) {
    const [island] = chartPlaces(level, createRng(level));
    const goals = [...island.doors, island.tiles.indexOf('*')];
    for (const tools of range(TEMPLES + 1)) {
      const reach = reachOf(
        island,
        cellOf(island, { x: 4, y: island.rows - 5 }),
        `.sT*${OBSTACLES.slice(0, tools)}`,
      );
      expect(goals.map((goal) => reach.includes(goal))).toEqual(
        goals.map((_, zone) => zone <= tools),
      );
    }
  }
});

it('keeps every stone and the key outside the guardian’s door', () => {
  for (const level of range(ISLANDS).map((index) => index + 1))
    for (const temple of chartPlaces(level, createRng(level)).slice(1)) {
      const reach = reachOf(temple, temple.doors[0], '.pk');
      expect(reach).toEqual(expect.arrayContaining([...temple.chimes, temple.chests[0].cell]));
      expect(reach).not.toContain(
        cellOf(
          temple,
          temple.foes.find(({ breed }) => breed === 'guardian')!,
        ),
      );
    }
});

it('lights all five lamps by one set of treads, and by no other', () => {
  const temple = chartPlaces(11, createRng(1))[1];
  const lighting = range(32).filter((treads) => {
    const place = clone(temple);
    const owed = place.owed.map((isOwed, stone) => isOwed !== Boolean((treads >> stone) & 1));
    return range(5).every((stone) => isLit({ ...place, owed }, stone));
  });
  expect(lighting).toHaveLength(1);
  for (const cell of temple.chimes.filter((_, stone) => (lighting[0] >> stone) & 1))
    treadStone(temple, cell, 0, { rng: createRng(1), cue() {} });
  expect(isInSight(temple, temple.chests[0])).toBe(true);
});

it('keeps the key of an ambush until its foes are beaten', () => {
  const temple = chartPlaces(9, createRng(1))[1];
  const others = temple.foes.filter((foe) => !ambushersIn(temple).includes(foe));
  expect(
    [temple.foes, others].map((foes) => isInSight({ ...temple, foes }, temple.chests[0])),
  ).toEqual([false, true]);
});
