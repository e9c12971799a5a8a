import { describeConformance } from '@playloft/engine/conformance';
import { createRun, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { longestLull } from '../kits/arcade/testing';
import { bot } from './bot';
import { DAYS, menuOf } from './days';
import golden from './golden.json';
import { game } from './index';
import type { Station } from './kitchen';
import { rules } from './rules';

describeConformance(game, {
  bot,
  golden,
  skillSetup: { level: 9 },
  setups: [{ level: 20 }, { level: 30, options: { chef: 'fox' } }],
});

function diner() {
  const run = createRun(rules, { seed: 1, level: 5, options: { chef: 'rabbit' } });
  Object.assign(run.state, { toCome: 1, nextGuestTicks: 9000 });
  Object.assign(run.state.seats[1]!, { dishes: [{ base: 0, toppings: 1 }], wantsDrink: false });
  const wait = (ticks: number) => range(ticks).forEach(() => run.tick());
  return { state: run.state, wait, tap: (tap: Station, index = 0) => run.play({ tap, index }) };
}

it('serves only the very dish that was ordered', () => {
  const { state, wait, tap } = diner();
  tap('pan');
  expect(tap('pan')).toBe(false);
  wait(200);
  expect([tap('pan'), tap('plate'), tap('topping'), tap('plate')]).toEqual([
    true,
    false,
    true,
    true,
  ]);
  expect([state.seats[1], state.takings > 7]).toEqual([null, true]);
});

it('burns what is left in the pan', () => {
  const { state, wait, tap } = diner();
  tap('pan');
  wait(540);
  tap('pan');
  expect([state.pans[0], state.plates]).toEqual([null, [null, null, null]]);
});

it('pays a coin for each second that the bell saves', () => {
  const { state, tap } = diner();
  state.nextGuestTicks = 240;
  expect([tap('bell'), tap('bell'), state.takings]).toEqual([true, false, 4]);
});

it('has a jester change her order once she has waited', () => {
  const { state, wait, tap } = diner();
  Object.assign(state.seats[1] ?? {}, { temper: 'fickle', patience: 0.61 });
  tap('pan');
  wait(60);
  expect(state.seats[1]?.dishes).toEqual([{ base: 0, toppings: 0 }]);
});

it('brings a new kitchen, dish or guest at least every five days', () => {
  function elementsAt(level: number): string[] {
    const { kitchen, bases, toppings, tempers } = menuOf(level);
    return [`${kitchen} ${bases} ${toppings}`, ...tempers];
  }
  expect(longestLull(DAYS, elementsAt)).toBe(5);
});
