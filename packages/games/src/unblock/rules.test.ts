import { describeConformance } from '@playloft/engine/conformance';
import { createRng, createRun } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { checkGrading } from '../../studio/grading';
import { longestLull } from '../kits/arcade/testing';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { slidesIn, wayOut } from './jam';
import { jamFor, LEVEL_COUNT } from './park';
import { rules } from './rules';
import { EXIT_ROW, type Snag } from './state';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  skillSetup: { level: 12 },
  setups: [{ level: 24, options: { look: 'mint' } }],
});

it('sets par at the fewest moves that a search from the start finds', () => {
  for (const level of [1, 4, 8, 12, 24]) {
    const jam = jamFor(level, createRng(level));
    expect([wayOut(jam)?.moves, jam.par >= 3]).toEqual([jam.par, true]);
  }
});

it('lets no car through another, and counts two slides of one car as one move', () => {
  const run = createRun(rules, { seed: 1, level: 1, options: { look: 'mint' } });
  run.state.cars = [
    { isAcross: true, lane: EXIT_ROW, length: 2 },
    { isAcross: false, lane: 3, length: 3 },
  ];
  run.state.places = [0, 0];
  const played = [
    [0, 4],
    [1, 1],
    [1, 3],
    [0, 4],
  ].map(([car, to]) => run.play({ car, to }));
  expect([played, run.state.moves, run.status().phase]).toEqual([
    [false, true, true, true],
    2,
    'won',
  ]);
});

checkGrading('more moves', [1, 6, 12], (level, rng) => wayOut(jamFor(level, rng))?.moves ?? NaN);

it('brings something new at least every five levels', () => {
  const lull = longestLull(LEVEL_COUNT, (level) => {
    if (level % 5 !== 1) return [];
    const { cars, snag } = jamFor(level, createRng(level));
    return [cars.some(({ length }) => length === 1), snag?.kind];
  });
  expect(lull).toBeLessThanOrEqual(5);
});

it.each<[Snag, number, number[]]>([
  [{ kind: 'barrier', pad: 0 }, 0, [1, 2, 3]],
  [{ kind: 'barrier', pad: 2 }, 0, [1, 2, 3, 4]],
  [{ kind: 'oneWay', car: 1, way: 1 }, 1, [3, 4]],
  [{ kind: 'lowFuel', car: 1, from: 2 }, 1, [1, 0, 3, 4]],
  [{ kind: 'lowFuel', car: 1, from: 0 }, 1, []],
])('with %j lets car %i slide to %j', (snag, car, reach) => {
  const cars = [EXIT_ROW, 0].map((lane) => ({ isAcross: true, lane, length: 2 }));
  const slides = slidesIn({ cars, places: [0, 2], snag });
  expect(slides.filter((slide) => slide.car === car).map(({ to }) => to)).toEqual(reach);
});
