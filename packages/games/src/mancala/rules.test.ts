import { describeConformance, describeMatch } from '@playloft/engine/conformance';
import { range, sum } from '@playloft/engine/rules';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { randomPlaces } from '../kits/board/playouts';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { match } from './match';
import { opponent } from './opponent';
import { playablePits, sow } from './sowing';

describeConformance(game, {
  bot,
  golden,
  skillSetup: { options: { opponent: 'medium' } },
  setups: [{ options: { variant: 'oware', starter: 'rival' } }],
});
describeMatch(game, match, { opponent, hidden: 'nothing', matchesForStrength: 6 });

const board = (text: string) => text.split(/[ |]+/).map(Number);

it('gives another turn in Kalah for a last seed in the store, and passes over the other store', () => {
  expect(sow(board('4 4 4 4 4 4 0 | 4 4 4 4 4 4 0'), 2, 'kalah').isAgain).toBe(true);
  expect(sow(board('1 0 0 0 0 8 0 | 1 1 1 1 1 1 0'), 5, 'kalah').hollows).toEqual(
    board('2 0 0 0 0 0 1 | 2 2 2 2 2 2 0'),
  );
});

it('captures across from an empty pit in Kalah, unless that is empty too', () => {
  expect(sow(board('1 0 0 0 0 0 0 | 1 0 0 0 5 0 0'), 0, 'kalah').hollows).toEqual(
    board('0 0 0 0 0 0 6 | 1 0 0 0 0 0 0'),
  );
  expect(sow(board('1 0 0 0 0 0 0 | 1 0 0 0 0 0 0'), 0, 'kalah').captured).toBe(0);
});

it('captures a run of twos and threes in Oware, but never all', () => {
  expect(sow(board('0 0 0 0 0 4 0 | 1 4 2 1 3 0 0'), 5, 'oware').hollows).toEqual(
    board('0 0 0 0 0 0 5 | 2 5 0 0 3 0 0'),
  );
  expect(sow(board('1 0 0 0 0 2 0 | 1 2 0 0 0 0 0'), 5, 'oware').captured).toBe(0);
});

it('passes over the pit that was sown in Oware, and feeds a side with no seeds', () => {
  expect(sow(board('12 0 0 0 0 0 0 | 4 4 4 4 4 4 0'), 0, 'oware').hollows.slice(0, 2)).toEqual([
    0, 2,
  ]);
  expect(playablePits(board('5 5 0 0 1 1 9 | 0 0 0 0 0 0 9'), 0, 'oware')).toEqual([1, 5]);
});

it('never makes or loses a seed', () => {
  const hollows = fc.array(fc.integer({ min: 1, max: 30 }), { minLength: 14, maxLength: 14 });
  const check = fc.property(
    hollows,
    fc.integer({ min: 7, max: 12 }),
    fc.constantFrom('kalah', 'oware'),
    (before, pit, variant) => {
      expect(sum(sow(before, pit, variant).hollows)).toBe(sum(before));
    },
  );
  fc.assert(check, { seed: 23 });
});

it.each(range(20))('ends random game %i', (seed) => {
  const options = {
    opponent: 'easy',
    starter: 'you',
    seeds: 'four',
    variant: seed % 2 ? 'kalah' : 'oware',
  } as const;
  expect(randomPlaces(match, { seats: 2, options }, seed)).toContain(1);
});
