import { checkHeldKeys, describeConformance } from '@playloft/engine/conformance';
import { createRng, flood, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { blastOf } from './blasts';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { digMine, LEVELS } from './levels';
import { beside, CELLS } from './mine';
import { type Tile, WAYS } from './state';

describeConformance(game, { bot, golden, setups: [{ level: 20, options: { mole: 'fern' } }] });
checkHeldKeys(game, bot);

const mineWith = (tiles: Record<number, Tile>) => CELLS.map((cell) => tiles[cell] ?? 'floor');
const burnt = (tiles: Tile[], reach: number) =>
  blastOf(tiles, { cell: 0, reach }).map(({ cell }) => cell);

it('stops a blast at a rock and before a pillar', () => {
  expect(burnt(mineWith({ 2: 'rock', 26: 'pillar' }), 5)).toEqual([0, 1, 2, 13]);
});

it('bends a blast at a prism, and sends it further', () => {
  expect(burnt(mineWith({ 2: 'falling', 13: 'pillar' }), 2)).toEqual([0, 1, 2, 15, 28]);
});

it.each(range(LEVELS.length))(
  'lets the corners of mine %i be dug through to each other',
  (index) => {
    const tiles = digMine(index + 1, createRng(index));
    const reached = flood(0, (cell) =>
      [...WAYS.map((way) => beside(cell, way)), tiles[cell] === 'tunnel' ? 116 - cell : undefined]
        .flatMap((next) => next ?? [])
        .filter((next) => tiles[next] !== 'pillar' && tiles[next] !== 'water'),
    );
    expect(reached).toEqual(expect.arrayContaining([12, 104, 116]));
  },
);
