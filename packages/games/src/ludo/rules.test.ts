import { describeConformance, describeMatch } from '@playloft/engine/conformance';
import { autoplay, createRng, range, resolveSetup, vec } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot, botWith } from './bot';
import golden from './golden.json';
import { game } from './index';
import { match } from './match';
import { opponent } from './opponent';
import { meta, type Options } from './meta';
import { rules, type State } from './rules';
import { destinationOf, HOME, victimsAt, YARD } from './track';
import { spotOf } from './view/layout';

describeConformance(game, {
  bot,
  golden,
  seedsForSkill: 24,
  setups: [{ options: { length: 'quick', green: 'person', blue: 'empty' } }],
});

describeMatch(game, match, {
  opponent,
  hidden: 'nothing',
  setup: { options: { length: 'quick' } },
});

const duel = (options = {}) =>
  resolveSetup(meta, { options: { green: 'empty', blue: 'empty', ...options } }) as {
    level: number;
    options: Options;
  };

function rollAs(state: State, roll: number) {
  const world = { rng: { ...createRng(1), int: () => roll }, cue() {} };
  rules.play(state, { seat: state.seat }, world);
  while (rules.status(state).phase === 'running') rules.tick!(state, world);
}

function table(red: number[], yellow: number[]) {
  return {
    ...rules.start(createRng(1), duel({ yellow: 'person' })),
    tokens: [red, [], yellow, []],
  };
}

it('needs a six to enter and an exact roll to finish', () => {
  expect([5, 6].map((roll) => destinationOf(raceOf([], { roll }), YARD))).toEqual([undefined, 0]);
  expect([2, 3].map((roll) => destinationOf(raceOf([], { roll }), HOME - 2))).toEqual([
    HOME,
    undefined,
  ]);
});

it('catches a lone rival, but not on a safe square or in a pair', () => {
  expect(victimsAt(raceOf([4]), 30)).toEqual([{ seat: 2, token: 0 }]);
  expect(victimsAt(raceOf([4, 4]), 30)).toEqual([]);
  expect(victimsAt(raceOf([0]), 26)).toEqual([]);
  expect(victimsAt(raceOf([8]), 34)).toEqual([]);
});

it('sends the caught token back and gives another roll', () => {
  const state = table([27], [4]);
  rollAs(state, 3);
  expect(state).toMatchObject({ tokens: [[30], [], [YARD], []], seat: 0, captures: 1 });
});

it('ends the turn on a third six, with no move', () => {
  const state = table([0], [YARD]);
  range(3).forEach(() => rollAs(state, 6));
  expect(state).toMatchObject({ tokens: [[12], [], [YARD], []], seat: 2 });
});

it('lays the track out without a gap', () => {
  for (const place of range(HOME - 1)) {
    expect(vec.distance(spotOf(1, 0, place), spotOf(1, 0, place + 1))).toBeLessThan(1.42);
  }
});

it.each([
  ['medium', 'easy'],
  ['hard', 'medium'],
] as const)('as %s beats %s in most matches', (strength, weaker) => {
  const runs = range(60).map((seed) =>
    autoplay(rules, botWith(weaker), { ...duel({ strength }), seed }),
  );
  expect(runs.filter((run) => run.status().phase === 'lost').length).toBeGreaterThan(33);
});

function raceOf(yellow, more = {}) {
  return { tokens: [[], [], yellow, []], seat: 0, roll: 1, ...more };
}

it('keeps each house rule', () => {
  expect(destinationOf(raceOf([], { house: { onesEnter: true } }), YARD)).toBe(0);
  expect(destinationOf(raceOf([], { roll: 6, house: { anyRollFinishes: true } }), HOME - 2)).toBe(
    HOME,
  );
  const blocked = (roll) =>
    destinationOf(raceOf([4, 4], { roll, house: { pairsBlock: true } }), 28);
  expect([1, 2, 3].map(blocked)).toEqual([29, undefined, undefined]);
  expect(victimsAt(raceOf([4], { house: { teams: true } }), 30)).toEqual([]);
});

it.each([1, 2, 3, 4])('ends a game of teams when both partners are home (seed %i)', (seed) => {
  const options = { length: 'quick', sides: 'teams', pairs: 'block', green: 'empty' };
  const run = autoplay(game.rules, bot, { ...resolveSetup(game.meta, { options }), seed });
  const winners = run.status().phase === 'won' ? [0, 2] : [1, 3];
  expect(winners.flatMap((seat) => run.state.tokens[seat])).toEqual([HOME, HOME, HOME, HOME]);
});
