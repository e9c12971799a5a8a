/** Crazy Eights: one round against one to three computer players. */
import { at, range, type Rules, sum } from '@playloft/engine/rules';
import { type Card, rankOf, shuffledDeck, suitOf } from '../kits/cards/deck';
import type { Options, Skill } from './meta';
import { choose } from './rivals';
import { type Cue, isAction, move, type Move, type State, takeTurn, WILD, winnerOf } from './turns';

const THINKING_TICKS = 50;
const POINTS = { card: 5, win: 200 };
const WORTH: Record<Skill, number> = { easy: 1, medium: 2, hard: 3 };

export function penaltyOf(card: Card): number {
  return rankOf(card) === WILD ? 50 : Math.min(10, rankOf(card));
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,

  start(rng, { options }) {
    const deck = shuffledDeck(rng);
    const seats = range(Number(options.rivals) + 1);
    const hands = seats.map(() => deck.splice(0, 7));
    const discards = deck.splice(
      deck.findIndex((card) => rankOf(card) !== WILD && !isAction(card)),
      1,
    );
    return {
      hands,
      stock: deck,
      discards,
      suit: suitOf(at(discards, 0)),
      turn: 0,
      direction: 1,
      drawn: null,
      lacked: seats.map(() => null),
      skill: options.skill,
      played: 0,
      thinkingTicks: 0,
    };
  },

  play: (state, wanted, world) => state.turn === 0 && takeTurn(state, wanted, world),

  tick(state, world) {
    state.thinkingTicks = (state.thinkingTicks + 1) % THINKING_TICKS;
    if (state.thinkingTicks === 0) takeTurn(state, choose(state, state.skill, world.rng), world);
  },

  status(state) {
    const winner = winnerOf(state);
    // Drawing on purpose, to have more cards to play, must not pay.
    const played = POINTS.card * Math.min(state.played, 12);
    const spoils = winner === 0 ? POINTS.win + sum(state.hands.flat().map(penaltyOf)) : 0;
    const score = (played + spoils) * WORTH[state.skill];
    if (winner >= 0) return { phase: winner === 0 ? 'won' : 'lost', score };
    return { phase: state.turn === 0 ? 'waiting' : 'running', score };
  },
};
