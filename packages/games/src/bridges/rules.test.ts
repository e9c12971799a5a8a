import { describeConformance } from '@playloft/engine/conformance';
import { createRng, flood, range, sum, vec } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { checkReasoning, checkUniqueness, countFillings } from '../../studio/uniqueness';
import { brokenClues } from '../kits/logic/logic';
import { longestLull } from '../kits/arcade/testing';
import { bot } from './bot';
import { straitsOf } from './chart';
import golden from './golden.json';
import { game } from './index';
import { logic, straitsAt } from './rules';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  setups: [{ level: 20, options: { look: 'ice' } }],
});

checkUniqueness(logic, ({ islands, straits, pillars, givens }) => {
  const waters = straits.map(([one, other]) => {
    const steps = vec.distance(islands[one], islands[other]);
    return range(steps - 1)
      .map((step) => vec.mix(islands[one], islands[other], (step + 1) / steps))
      .map(({ x, y }) => 99 * Math.round(y) + Math.round(x));
  });
  return countFillings(givens, 3, (filled) => {
    const cell = filled.length - 1;
    const isCrossed =
      filled[cell] > 0 &&
      filled.some(
        (count, other) =>
          other < cell && count > 0 && waters[other].some((spot) => waters[cell].includes(spot)),
      );
    const canBeMet = straits[cell].every((island) => {
      const { landmark } = islands[island];
      if (landmark) return filled[cell] !== { lighthouse: 0, castle: 1 }[landmark];
      const own = straitsAt(straits, island);
      const missing = (islands[island].bridges ?? NaN) - sum(own.map((one) => filled[one] ?? 0));
      return !(missing < 0 || missing > 2 * own.filter((one) => one > cell).length);
    });
    const joined = () =>
      flood(0, (island) =>
        straitsAt(straits, island).flatMap((one) => (filled[one] ? straits[one] : [])),
      );
    return (
      !isCrossed &&
      (filled[cell] > 0 || !pillars.includes(cell)) &&
      canBeMet &&
      (filled.length < straits.length || joined().length === islands.length)
    );
  });
});

it('does not take two separate networks for a solution', () => {
  const islands = [
    [0, 0],
    [2, 0],
    [0, 2],
    [2, 2],
  ].map(([x, y]) => ({ x, y, bridges: 2 }));
  const straits = straitsOf(islands);
  const puzzle = logic.puzzleOf({ size: 3, islands, straits, pillars: [], givens: [] });
  expect(
    [
      [2, 0, 0, 2],
      [1, 1, 1, 1],
    ].map((marks) => brokenClues(puzzle, marks).length),
  ).toEqual([1, 0]);
});

checkReasoning(logic, [1, 6, 12]);

it('brings something new at least every five levels', () => {
  const lull = longestLull(logic.levels.length, (level) => {
    if (level % 4 !== 1) return [];
    const plan = logic.make(createRng(level), level, true);
    return [
      plan.pillars.length > 0,
      ...plan.islands.map(
        ({ bridges, landmark }) => landmark ?? (bridges === null ? 'mist' : 'plain'),
      ),
    ];
  });
  expect(lull).toBeLessThanOrEqual(5);
});
