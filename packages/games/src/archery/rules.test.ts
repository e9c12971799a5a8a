import { describeConformance, describeMatch } from '@playloft/engine/conformance';
import { createRng, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { isShootOff, match } from './match';
import { opponent } from './opponent';
import { driftOf, pointsAt, RING } from './range';

describeConformance(game, {
  bot,
  golden,
  setups: [{ level: 9 }, { level: 13 }, { level: 20, options: { athlete: 'bea' } }],
});
describeMatch(game, match, { opponent, hidden: 'nothing', matchesForStrength: 30 });

/** Both seats shoot, each this many millimetres wide, until the match is over or the sets run out. */
function shootSets(level: number, ...sets: [number, number][]) {
  const rng = createRng(1);
  const world = { rng, cue() {} };
  const duel = match.start(rng, { seats: 2, level, options: { athlete: 'jo' } });
  for (const wide of sets)
    for (const _ of range(isShootOff(duel) ? 2 : 6)) {
      match.play(duel, duel.seat, { x: wide[duel.seat], y: 0, phase: 0 }, world);
      while (duel.step.kind === 'flying' || duel.step.kind === 'scoring') match.tick!(duel, world);
    }
  return duel;
}

it('scores ten rings, and gives a line to the higher', () => {
  expect([0, 62, 70, 600, 640].map((x) => pointsAt({ x, y: 0 }))).toEqual([10, 10, 9, 1, 0]);
});

it('gives two points for a set and one for a tie, and ends at six', () => {
  expect(shootSets(1, [0, 300], [0, 0]).setPoints).toEqual([3, 1]);
  expect(match.places(shootSets(1, [0, 300], [0, 300], [0, 300]))).toEqual([1, 2]);
});

it('settles five all by the arrow nearer the centre', () => {
  const duel = shootSets(1, [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [40, 0]);
  expect([duel.setPoints, match.places(duel)]).toEqual([
    [5, 6],
    [2, 1],
  ]);
});

it('drifts one ring at 50 metres for each metre a second of wind', () => {
  expect(driftOf({ level: 11, wind: { x: 1, y: 0 } }).x).toBeCloseTo(RING);
});
