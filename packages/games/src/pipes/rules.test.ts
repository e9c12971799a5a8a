import { describeConformance } from '@playloft/engine/conformance';
import { createRng } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { checkReasoning, checkUniqueness, countFillings } from '../../studio/uniqueness';
import { longestLull } from '../kits/arcade/testing';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { logic, pipesAt } from './rules';
import { facing, opens, periodOf, tilingOf, turned, wateredFrom } from './tiling';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  setups: [{ level: 20, options: { errors: 'shown' } }],
});

checkUniqueness(logic, (plan) => {
  const { sides, beyond, pipes, givens, wells } = plan;
  return countFillings(givens, sides, (filled) => {
    const tile = filled.length - 1;
    const shapeOf = (one: number) => turned(pipes[one], filled[one], sides);
    const isSealed = beyond[tile].every(
      (next, side) =>
        next > tile ||
        opens(shapeOf(tile), side) === (next >= 0 && opens(shapeOf(next), facing(side, sides))),
    );
    const isWatered = () => wateredFrom(plan, pipesAt(plan, filled), wells).length === pipes.length;
    return (
      filled[tile] < periodOf(pipes[tile], sides) &&
      isSealed &&
      (filled.length < pipes.length || isWatered())
    );
  });
});

it('gives the middle of a hexagon six neighbours, each of which faces back', () => {
  const { beyond } = tilingOf(6, 3);
  expect(beyond[3].map((next, side) => beyond[next][facing(side, 6)])).toEqual([3, 3, 3, 3, 3, 3]);
});

checkReasoning(logic, [1, 6, 11]);

it('brings something new at least every five levels', () => {
  const lull = longestLull(logic.levels.length, (level) => {
    if (level > 5 && level % 4 !== 0) return [];
    const plan = logic.make(createRng(level), level, true);
    return [
      `${plan.sides} sides`,
      `${plan.wells.length} wells`,
      plan.hedges.length > 0 && 'hedge',
      plan.mouths.length > 0 && 'tunnel',
    ];
  });
  expect(lull).toBeLessThanOrEqual(5);
});
