import { describeConformance, describeMatch } from '@playloft/engine/conformance';
import { createRng, range, type Rng } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { faultIn, match, type Position, type State } from './match';
import { opponent } from './opponent';
import { housed } from './rearrange';
import { arranged, joined, kindFor, TILES, valueOf } from './sets';
import { createTurn } from './view/turn';

function hidden({ position }: State, viewer: number | null, rng: Rng) {
  if (position.racks.some((rack) => rack.length === 0) || position.passes === position.racks.length)
    return;
  const unseen = rng.shuffled([
    ...position.pool,
    ...position.racks.filter((_, side) => side !== viewer).flat(),
  ]);
  position.racks = position.racks.map((rack, side) =>
    side === viewer ? rack : unseen.splice(0, rack.length),
  );
  position.pool = unseen;
}

describeConformance(game, {
  bot,
  golden,
  seedsForSkill: 4,
  setups: [{ options: { players: 'four', opening: '0' } }],
});
describeMatch(game, match, { opponent, hidden, matchesForStrength: 30 });

const OPTIONS = { opponent: 'easy', players: 'two', opening: '30' } as const;
/** "r5 b5 R5 *": red, blue, amber and black (k), with a capital for the twin and a star for a joker. */
const tiles = (written: string) =>
  written.split(' ').map((word) => {
    if (word === '*') return TILES - 1;
    const twin = /[A-Z]/.test(word) ? 52 : 0;
    return twin + kindFor('rbak'.indexOf(word[0]!.toLowerCase()), Number(word.slice(1)));
  });
const positionOf = (rack: string, toOpen: number, ...table: string[]): Position => ({
  ...match.start(createRng(1), { seats: 2, options: OPTIONS }).position,
  racks: [tiles(rack), []],
  table: table.map(tiles),
  toOpen: [toOpen, 0],
});

it.each([
  ['r3 r4 r5', 12],
  ['r9 b9 a9 k9', 36],
  ['r5 * r7', 18],
  ['* r12 r13', 36],
  ['r9 R9 b9', 0],
  ['r12 r13 b1', 0],
  ['r12 r13 r1', 0],
  ['r3 b4 r5', 0],
  ['r9 b9 a9 k9 *', 0],
  ['r3 r4', 0],
])('values %s at %i, in any order', (written, value) => {
  expect(valueOf(arranged(tiles(written).reverse()))).toBe(value);
});

it('opens only with 30 from the rack', () => {
  const position = positionOf('r9 r10 r11 b1 b2 b3 k4', 30, 'k1 k2 k3');
  const faults = [['b1 b2 b3'], ['r9 r10 r11', 'k1 k2 k3 k4'], ['r9 r10 r11']];
  expect(faults.map((sets) => faultIn(position, sets.map(tiles)))).toEqual([
    'too-little',
    'table-used',
    undefined,
  ]);
});

it('lets no tile leave the table, appear twice or come from elsewhere', () => {
  const position = positionOf('r4 b4', 0, 'k1 k2 k3 k4');
  const faults = [
    ['r4 b4 k4'],
    ['r4 b4 a4'],
    ['r4 b4 k4', 'k1 k2 k3 k4'],
    ['k1 k2 k3 k4'],
    ['r4 b4 k4', 'k1 k2 k3'],
  ];
  expect(faults.map((sets) => faultIn(position, sets.map(tiles)))).toEqual([
    'not-sets',
    'not-yours',
    'not-yours',
    'nothing-laid',
    undefined,
  ]);
});

it('splits a run at a twin', () => {
  expect(joined(tiles('r3 r4 r5 r6 r7'), tiles('R5'))).toEqual([
    tiles('r3 r4 r5'),
    tiles('R5 r6 r7'),
  ]);
});

it('borrows from a run to house a tile, unless it is a beginner', () => {
  const spread = { table: ['a1 a2 a3 a4'].map(tiles), rack: tiles('k4 r4'), loose: [] };
  expect([1, 2].map((steps) => housed(spread, tiles('k4')[0]!, steps)?.rack)).toEqual([
    undefined,
    [],
  ]);
});

it.each(range(6))('leads a player who follows every hint to a legal turn, in game %i', (seed) => {
  const world = { rng: createRng(seed), cue() {} };
  const state = match.start(world.rng, { seats: 2 + (seed % 3), options: OPTIONS });
  while (!match.places(state)) {
    const turn = createTurn(state);
    for (let step = turn.advised(); step; step = turn.advised()) {
      if (step === 'back' || turn.actions > 200) throw new Error('The hints went astray');
      for (const tile of step.tiles) turn.toggle(tile);
      turn.put(step.onto);
    }
    const sets = turn.changed();
    expect(
      match.play(state, state.position.side, sets.length > 0 ? { sets } : { draw: true }, world),
    ).toBe(true);
    const { racks, pool, table } = state.position;
    expect([racks, pool, table].flat(2).sort((one, other) => one - other)).toEqual(range(TILES));
  }
});
