import { describeConformance } from '@playloft/engine/conformance';
import { cellsAround, createRng, flood, range, SIDES } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { cellOf, chartPlaces, ISLANDS, OBSTACLES, TEMPLES } from './maps';
import type { Place } from './state';

describeConformance(game, { bot, golden, setups: [{ level: 3, options: { hero: 'boulder' } }] });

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
        `.T*${OBSTACLES.slice(0, tools)}`,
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
      const reach = reachOf(temple, temple.doors[0], '.p');
      expect(reach).toEqual(expect.arrayContaining([...temple.chimes, temple.chests[0].cell]));
      expect(reach).not.toContain(cellOf(temple, temple.foes.at(-1)!));
    }
});
