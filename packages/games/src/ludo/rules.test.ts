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
  expect([5, 6].map((roll) => destinationOf(YARD, roll))).toEqual([undefined, 0]);
  expect([2, 3].map((roll) => destinationOf(HOME - 2, roll))).toEqual([HOME, undefined]);
});

it('catches a lone rival, but not on a safe square or in a pair', () => {
  expect(victimsAt([[], [], [4], []], 0, 30)).toEqual([{ seat: 2, token: 0 }]);
  expect(victimsAt([[], [], [4, 4], []], 0, 30)).toEqual([]);
  expect(victimsAt([[], [], [0], []], 0, 26)).toEqual([]);
  expect(victimsAt([[], [], [8], []], 0, 34)).toEqual([]);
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
