import { describeConformance, describeMatch } from '@playloft/engine/conformance';
import { range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { randomPlaces } from '../kits/board/playouts';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { match } from './match';
import { afterStep, BAR, facing, legalSteps, openingMen, pipsOf, stakeAgainst } from './men';
import { opponent } from './opponent';

describeConformance(game, {
  bot,
  golden,
  seedsForSkill: 5,
  setups: [{ options: { length: 'match' } }],
});
describeMatch(game, match, { opponent, hidden: 'nothing', matchesForStrength: 60 });

const side = (counts: Record<number, number>) => range(BAR + 1).map((point) => counts[point] ?? 0);
/** The other side holds these of the first side's points. */
const holding = (...points: number[]) =>
  side(Object.fromEntries(points.map((point) => [facing(point), 2])));

it('starts each side with 167 pips', () => {
  expect(openingMen().map(pipsOf)).toEqual([167, 167]);
});

it('brings a man in from the bar before any other moves, and sends a blot there', () => {
  expect(legalSteps([side({ [BAR]: 1, 12: 5 }), holding(18)], 0, [6, 2])).toEqual([
    { from: BAR, pips: 2 },
  ]);
  expect(
    afterStep([side({ 12: 1 }), side({ [facing(9)]: 1 })], 0, { from: 12, pips: 3 })[1],
  ).toEqual(side({ [BAR]: 1 }));
});

it('plays both dice if it can, and else the larger', () => {
  expect(legalSteps([side({ 20: 1, 3: 1 }), holding(13)], 0, [6, 1])).toEqual([
    { from: 20, pips: 6 },
    { from: 3, pips: 1 },
  ]);
  expect(legalSteps([side({ 20: 1 }), holding(9)], 0, [5, 6])).toEqual([{ from: 20, pips: 6 }]);
});

it('bears off only when all are home, and with a high die only the rearmost', () => {
  expect(legalSteps([side({ 6: 1, 0: 1 }), side({ 0: 1 })], 0, [1])).toEqual([
    { from: 6, pips: 1 },
  ]);
  expect(legalSteps([side({ 3: 1, 1: 1 }), side({ 0: 1 })], 0, [6])).toEqual([
    { from: 3, pips: 6 },
  ]);
});

it('knows a gammon and a backgammon', () => {
  expect(
    [{ 20: 14 }, { 17: 15 }, { 5: 14, 18: 1 }].map((counts) => stakeAgainst(side(counts as never))),
  ).toEqual([1, 2, 3]);
});

it.each(range(3))('ends random game %i', (seed) => {
  expect(
    randomPlaces(match, { seats: 2, options: { opponent: 'easy', length: 'game' } }, seed),
  ).toContain(1);
});
