import { describeConformance } from '@playloft/engine/conformance';
import { createRng, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { checkGrading } from '../../studio/grading';
import { adviceFor } from './advice';
import { lightsIn, shutBlooms } from './beams';
import { bot } from './bot';
import { foresightFor, gardenFor, LEVEL_COUNT } from './garden';
import golden from './golden.json';
import { game } from './index';
import type { Fitting } from './state';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  oneMoveCanWin: true,
  skillSetup: { level: 16 },
  setups: [{ level: 24, options: { look: 'rosy' } }],
});

const bench = (fittings: Record<number, Fitting>) => ({
  size: 3,
  fittings: range(9).map((cell) => fittings[cell] ?? null),
});

it('mixes beams where they cross', () => {
  const lights = lightsIn(
    bench({ 3: { kind: 'lamp', light: 1, way: 0 }, 1: { kind: 'lamp', light: 2, way: 1 } }),
  );
  expect([lights[4], lights[5], lights[7]]).toEqual([3, 1, 2]);
});

it('splits white light, and filters one half of it', () => {
  const lights = lightsIn(
    bench({
      3: { kind: 'lamp', light: 7, way: 0 },
      4: { kind: 'splitter', slant: '/' },
      5: { kind: 'filter', light: 4 },
    }),
  );
  expect([lights[1], lights[5], lights[7]]).toEqual([7, 4, 0]);
});

it('makes gardens that are dark at first, and that their own mirrors light', () => {
  for (const seed of range(LEVEL_COUNT)) {
    const garden = gardenFor(seed + 1, createRng(seed));
    expect(shutBlooms(garden)).not.toEqual([]);
    for (const { cell, slant } of garden.answer) garden.fittings[cell] = { kind: 'mirror', slant };
    expect(shutBlooms(garden)).toEqual([]);
  }
});

it('hints the rest of a way of her own, and says why a mirror must go', () => {
  const bare = { 0: { kind: 'lamp', light: 1, way: 0 }, 8: { kind: 'bloom', light: 1 } } as const;
  const answer = [1, 7].map((cell) => ({ cell, slant: '\\' as const }));
  const advised = (mirrors: Record<number, Fitting>) =>
    adviceFor({ ...bench({ ...bare, ...mirrors }), answer });
  expect(advised({ 5: { kind: 'mirror', slant: '\\' } })).toMatchObject({ kind: 'dark', cell: 5 });
  expect(advised({ 3: { kind: 'mirror', slant: '/' } })).toEqual({
    kind: 'set',
    cell: 2,
    slant: '\\',
    mirrors: 1,
    bloom: 8,
  });
  expect(advised({ 1: { kind: 'mirror', slant: '/' } })).toEqual({ kind: 'deadEnd', cell: 1 });
});

checkGrading('more mirrors to be imagined at once', [1, 8, 16, 24], (level, rng) =>
  foresightFor(gardenFor(level, rng)),
);
