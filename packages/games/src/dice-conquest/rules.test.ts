import { describeConformance, describeMatch } from '@playloft/engine/conformance';
import { createRng, flood, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { longestLull } from '../kits/arcade/testing';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { ISLANDS } from './island';
import { landmarksOn } from './landmarks';
import { match } from './match';
import { opponent } from './opponent';
import { incomeOf, landsOf, oddsOf } from './realm';
import type { Landmark } from './state';

describeConformance(game, { bot, golden, seedsForSkill: 8, setups: [{ level: 30 }] });
describeMatch(game, match, { opponent, hidden: 'nothing', matchesForStrength: 80 });

it('knows the odds of a fight, with ties to the defender', () => {
  expect([oddsOf(1, 1), oddsOf(2, 1), oddsOf(2, 2)].map((odds) => Math.round(1296 * odds))).toEqual(
    [540, 1086, 575],
  );
});

it('charts an island in one piece, with land for all six', () => {
  for (const seed of range(25)) {
    const war = match.start(createRng(seed), {
      seats: 6,
      level: 1 + seed,
      options: { banner: 'cat' },
    });
    expect(flood(0, (land) => war.lands[land].borders)).toHaveLength(war.lands.length);
    expect(Math.min(...range(6).map((seat) => landsOf(war, seat).length))).toBeGreaterThanOrEqual(
      3,
    );
  }
});

it('pays for the largest realm and for lighthouses, and not for strays', () => {
  const lands = [0, 0, 1, 0].map((owner, land) => ({
    owner,
    dice: 1,
    cells: [],
    borders: [land - 1, land + 1],
    landmark: land === 3 ? ('lighthouse' as const) : null,
  }));
  expect(incomeOf({ lands }, 0)).toBe(4);
});

/** With eight dice, she takes on a neighbour that has one die and this landmark. */
function stormed(landmark: Landmark) {
  const world = { rng: createRng(1), cue() {} };
  const war = match.start(world.rng, { seats: 2, level: 1, options: { banner: 'cat' } });
  const [home] = war.lands;
  const target = war.lands[home.borders[0]];
  Object.assign(home, { owner: 0, dice: 8 });
  Object.assign(target, { owner: 1, dice: 1, landmark });
  match.play(war, 0, { from: 0, to: home.borders[0] }, world);
  const thrown = war.battle?.throws[1].length;
  while (war.battle) match.tick?.(war, world);
  return [thrown, target.dice];
}

it('guards a fort with one more die, fills a treasure’s land, and loses dice in a marsh', () => {
  expect((['fort', 'treasure', 'marsh'] as const).map(stormed)).toEqual([
    [2, 7],
    [1, 8],
    [1, 4],
  ]);
});

it('joins the two harbours, and brings a new landmark at least every five islands', () => {
  const { lands } = match.start(createRng(1), { seats: 3, level: 14, options: { banner: 'cat' } });
  const [first, second] = lands.filter(({ landmark }) => landmark === 'harbour');
  expect(first.borders).toContain(lands.indexOf(second));
  expect(longestLull(ISLANDS, landmarksOn)).toBe(5);
});
