import { describeConformance, describeMatch } from '@playloft/engine/conformance';
import { createRng, resolveSetup } from '@playloft/engine/rules';
import { describe, expect, it } from 'vitest';
import { playAtRandom, reshuffle } from '../kits/cardroom/testing';
import { bot } from './bot';
import golden from './golden.json' with { type: 'json' };
import { game } from './index';
import { match } from './match';
import { opponent } from './opponent';

describeConformance(game, {
  bot,
  golden,
  seedsForSkill: 30,
  skillSetup: { level: 14 },
  setups: [{ level: 13 }],
});

describeMatch(game, match, {
  opponent,
  setup: { level: 6 },
  matchesForStrength: 200,
  hidden: ({ hands, pond }, viewer, rng) =>
    reshuffle([pond, ...hands.filter((_hand, seat) => seat !== viewer)], rng),
});

const setupOf = (seats, level) => ({ ...resolveSetup(game.meta, { level }), seats });
const world = { rng: createRng(1), cue() {} };
const ASK_FOR_CRABS = { creature: 0, from: 1 };

/** Cards 0 to 3 are crabs, 4 to 7 clownfish, and so on. */
function after(hands, pond, moves, level = 6) {
  const state = { ...match.start(createRng(1), setupOf(2, level)), hands, pond };
  for (const move of moves) {
    if (!match.play(state, state.awaited[0], move, world)) return undefined;
    while (state.awaited.length === 0 && state.step !== 'over') match.tick(state, world);
  }
  return state;
}

describe('go fish', () => {
  it('refuses a question about a creature that she does not hold, or to herself', () => {
    expect(after([[4], [0]], [8], [ASK_FOR_CRABS])).toBeUndefined();
    expect(after([[0], [1]], [8], [{ creature: 0, from: 0 }])).toBeUndefined();
  });

  it('hands over every copy, lays down the set, refills and lets her go again', () => {
    const state = after([[0], [1, 2, 3, 4]], [8, 9], [ASK_FOR_CRABS]);
    expect(state).toMatchObject({ sets: [[0], []], hands: [[9], [4]], awaited: [0] });
  });

  it.each([
    [1, 0],
    [8, 1],
  ])('after fishing card %i gives the turn to seat %i', (card, seat) => {
    expect(after([[0], [4]], [card], [ASK_FOR_CRABS, { fish: true }]).awaited).toEqual([seat]);
  });

  it('ends the turn on the ice even after a good guess', () => {
    expect(after([[0], [1, 4]], [8], [ASK_FOR_CRABS], 16).awaited).toEqual([1]);
  });

  it('has a hard player ask back for what was asked', () => {
    const state = after(
      [
        [0, 12],
        [4, 8],
      ],
      [1, 16],
      [ASK_FOR_CRABS, { fish: true }],
    );
    state.hands[1].push(state.pond.pop());
    expect(opponent(match.seenBy(state, 1), 'hard', createRng(1))).toEqual({
      creature: 0,
      from: 0,
    });
  });

  it.each([2, 3, 4])('always ends under random play among %i', (seats) => {
    for (const level of [1, 11, 16])
      expect(playAtRandom(match, setupOf(seats, level), seats)).toContain(1);
  });
});
