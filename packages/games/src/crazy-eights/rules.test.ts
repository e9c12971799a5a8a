import { describeConformance, describeMatch } from '@playloft/engine/conformance';
import { autoplay, createRng, createRun, resolveSetup } from '@playloft/engine/rules';
import { describe, expect, it } from 'vitest';
import { cardsOf } from '../kits/cards/deck';
import { bot } from './bot';
import golden from './golden.json' with { type: 'json' };
import { game } from './index';
import { match } from './match';
import { opponent } from './opponent';

import { rules } from './rules';

describeConformance(game, {
  bot,
  golden,
  seedsForSkill: 12,
  setups: [
    { options: { rivals: '3', skill: 'hard' } },
    { options: { length: 'short', drawing: 'until', twos: 'stack' } },
  ],
});

describeMatch(game, match, {
  opponent,
  matchesForStrength: 200,
  hidden(state, viewer, rng) {
    if (match.places(state)) return;
    const lists = [state.stock, ...state.hands.filter((_hand, seat) => seat !== viewer)];
    // A drawn card that ends no turn is known to fit, so it stays.
    const loose = rng.shuffled(lists.flat().filter((card) => card !== state.drawn));
    for (const list of lists) {
      list.forEach((card, index) => (list[index] = card === state.drawn ? card : loose.pop()));
    }
  },
});

function afterPlaying(code, rivals = '2', suit = 2) {
  const run = createRun(rules, { seed: 1, level: 1, options: { rivals, skill: 'easy' } });
  const [card] = cardsOf(code);
  Object.assign(run.state, { suit: 2, discards: cardsOf('5H') });
  run.state.hands[0].push(card);
  return run.play({ card, suit }) && run.state;
}

describe('crazy eights', () => {
  it('takes the suit, the rank or an eight, and nothing else', () => {
    expect(afterPlaying('9H')).toMatchObject({ turn: 1 });
    expect(afterPlaying('5S', '2', 3)).toMatchObject({ suit: 3 });
    expect(afterPlaying('8C', '2', 1)).toMatchObject({ suit: 1 });
    expect(afterPlaying('9S', '2', 3)).toBe(false);
    expect(afterPlaying('9H', '2', 3)).toBe(false);
  });

  it('obeys the action cards', () => {
    expect(afterPlaying('2H').hands[1]).toHaveLength(9);
    expect(afterPlaying('QH')).toMatchObject({ turn: 2, direction: 1 });
    expect(afterPlaying('AH')).toMatchObject({ turn: 2, direction: -1 });
    expect(afterPlaying('AH', '1')).toMatchObject({ turn: 0 });
  });
});

describe('house rules', () => {
  const setupWith = (options) => ({ ...resolveSetup(game.meta, { options }), seed: 1 });

  it('passes twos on, and makes the first without one draw for all', () => {
    const { state } = createRun(rules, setupWith({ twos: 'stack' }));
    const [hers, next] = cardsOf('2H 2S');
    Object.assign(state, { suit: 2, hands: ['2H 5C', '2S 6C', '8D'].map(cardsOf) });
    const world = { rng: createRng(1), cue() {} };
    match.play(state, 0, { card: hers, suit: 2 }, world);
    match.play(state, 1, { card: next, suit: 3 }, world);
    expect(match.legal(match.seenBy(state, 2))).toEqual([{ act: 'draw' }]);
    match.play(state, 2, { act: 'draw' }, world);
    expect([state.hands[2].length, state.turn, state.owed]).toEqual([5, 0, 0]);
  });

  it('deals again until one player has reached the goal', () => {
    const { state } = autoplay(rules, bot, setupWith({ length: 'long' }));
    expect(state.sheet.round).toBeGreaterThan(1);
    expect(state.sheet.totals.filter((total) => total >= 250)).toHaveLength(1);
  });
});
