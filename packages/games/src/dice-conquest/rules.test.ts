import { describeConformance, describeMatch } from '@playloft/engine/conformance';
import { createRng, flood, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { match } from './match';
import { opponent } from './opponent';
import { incomeOf, landsOf, oddsOf } from './realm';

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
    hasLighthouse: land === 3,
  }));
  expect(incomeOf({ lands }, 0)).toBe(4);
});
