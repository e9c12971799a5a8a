/** Twenty rounds of blackjack, for points. */
import {
  at,
  type MoveOf,
  moves,
  type Rng,
  type Rules,
  sum,
  type World,
} from '@playloft/engine/rules';
import { ACE, type Card, rankOf, shuffledDeck } from '../kits/cards/deck';
import { BEST, type Hand, isNatural, pipsOf, type Result, resultOf, totalOf } from './hands';
import { type Act, reasonFor, soundestAct } from './strategy';

export interface State {
  shoe: Card[];
  /** The cards of the round before, which lie on top in the discard tray. */
  swept: Card[];
  round: number;
  dealer: Card[];
  hands: Hand[];
  /** The hand being played. Past the last one, it is the dealer's turn. */
  active: number;
  /** It is offered while the dealer shows an ace and has not yet looked at the other card. */
  insurance: 'offered' | 'taken' | null;
  /** Every choice in this round was the coach's. */
  sound: boolean;
  /** The points of each finished round. */
  tally: number[];
  /** Whether each finished round was sound. */
  soundness: boolean[];
  dealerTicks: number;
}

const move = moves.fields({
  act: moves.oneOf(['hit', 'stand', 'double', 'split', 'surrender', 'insure', 'decline', 'deal']),
});
export type Move = MoveOf<typeof move>;
export type Cue =
  | { kind: 'dealt' }
  | { kind: 'peeked'; found: boolean }
  | { kind: 'judged'; lesson: string | null }
  | {
      kind: 'settled';
      points: number;
      natural: boolean;
      sound: boolean;
      /** The most cards in a hand that won. */
      longestWin: number;
    };

export const ROUNDS = 20;
export const ROUND_POINTS = 50;
const SOUND_POINTS = 50;
export const INSURANCE = { cost: 25, gain: 50 };
const WORTHS: Record<Result, number> = {
  blackjack: 1.5,
  win: 1,
  push: 0,
  surrender: -0.5,
  lose: -1,
  bust: -1,
};
export const DECKS = 6;
const MOST_HANDS = 4;
const DEALER_STANDS = 17;
const DEALER_TICKS = 36;

export const isSettled = ({ tally, round }: State): boolean => tally.length === round;

export const soundRoundsOf = ({ soundness }: State): number => soundness.filter(Boolean).length;

export function resultsOf({ hands, dealer }: State): Result[] {
  return hands.map((hand) => resultOf(hand, dealer, hands.length > 1));
}

export function allowedActs({ hands, active, insurance }: State): Act[] {
  const cards = hands[active]?.cards;
  if (!cards) return [];
  if (insurance === 'offered') return ['insure', 'decline'];
  if (cards.length > 2) return ['hit', 'stand'];
  const paired = pipsOf(at(cards, 0)) === pipsOf(at(cards, 1)) && hands.length < MOST_HANDS;
  const acts: Act[] = ['hit', 'stand', 'double'];
  if (paired) acts.push('split');
  if (hands.length === 1) acts.push('surrender');
  return acts;
}

export function adviceFor(state: State): { act: Act; reason: string } | undefined {
  const cards = state.hands[state.active]?.cards;
  const act = cards && soundestAct(cards, at(state.dealer, 0), allowedActs(state));
  return act && { act, reason: reasonFor(act, cards) };
}

function take(state: State, rng: Rng): Card {
  if (state.shoe.length === 0) state.shoe = shuffledDeck(rng, DECKS);
  return at(state.shoe.splice(-1), 0);
}

function settle(state: State): number {
  const worths = resultsOf(state).map(
    (result, hand) => WORTHS[result] * (at(state.hands, hand).doubled ? 2 : 1),
  );
  const cover = isNatural(state.dealer) ? INSURANCE.gain : -INSURANCE.cost;
  const points = ROUND_POINTS * (1 + sum(worths)) + (state.insurance === 'taken' ? cover : 0);
  state.tally.push(points);
  state.soundness.push(state.sound);
  return points;
}

/** A blackjack on either side ends the player's turn before it begins. */
function settledCue(state: State, points: number): Cue {
  const results = resultsOf(state);
  const won = state.hands.filter((_, hand) => results[hand] === 'win');
  const longestWin = Math.max(0, ...won.map(({ cards }) => cards.length));
  return {
    kind: 'settled',
    points,
    natural: results.includes('blackjack'),
    sound: state.sound,
    longestWin,
  };
}

function peek(state: State): void {
  state.active = Number(isNatural(at(state.hands, 0).cards) || isNatural(state.dealer));
}

function deal(state: State, rng: Rng): void {
  state.swept = [...state.dealer, ...state.hands.flatMap(({ cards }) => cards)];
  const cards = [take(state, rng), take(state, rng)];
  state.dealer = [take(state, rng), take(state, rng)];
  state.hands = [{ cards, doubled: false }];
  state.round += 1;
  state.sound = true;
  state.active = 0;
  state.insurance = rankOf(at(state.dealer, 0)) === ACE ? 'offered' : null;
  if (!state.insurance) peek(state);
}

function act(state: State, chosen: Act, { rng, cue }: World<Cue>): void {
  const hand = at(state.hands, state.active);
  if (state.insurance === 'offered') {
    state.insurance = chosen === 'insure' ? 'taken' : null;
    peek(state);
    return cue({ kind: 'peeked', found: isNatural(state.dealer) });
  }
  const splitAces = chosen === 'split' && rankOf(at(hand.cards, 0)) === ACE;
  if (chosen === 'split') {
    state.hands.splice(state.active + 1, 0, {
      cards: [...hand.cards.splice(1), take(state, rng)],
      doubled: false,
    });
  }
  if (chosen === 'surrender') hand.surrendered = true;
  else if (chosen !== 'stand') hand.cards.push(take(state, rng));
  hand.doubled = chosen === 'double';
  if (splitAces) state.active += 2;
  if (chosen !== 'hit' && chosen !== 'split') state.active += 1;
  while (totalOf(state.hands[state.active]?.cards ?? []) >= BEST) state.active += 1;
}

export const rules: Rules<State, Move, Cue> = {
  version: 1,
  move,

  start(rng) {
    const state: State = {
      shoe: [],
      swept: [],
      round: 0,
      dealer: [],
      hands: [],
      active: 0,
      insurance: null,
      sound: true,
      tally: [],
      soundness: [],
      dealerTicks: 0,
    };
    deal(state, rng);
    if (state.active > 0) settle(state);
    return state;
  },

  play(state, { act: chosen }, world) {
    const { rng, cue } = world;
    const advice = adviceFor(state);
    if (chosen === 'deal') {
      if (!isSettled(state)) return false;
      deal(state, rng);
      cue({ kind: 'dealt' });
      return true;
    }
    if (!advice || !allowedActs(state).includes(chosen)) return false;
    state.sound &&= chosen === advice.act;
    act(state, chosen, world);
    cue({ kind: 'judged', lesson: chosen === advice.act ? null : advice.reason });
    return true;
  },

  tick(state, { rng, cue }) {
    state.dealerTicks = (state.dealerTicks + 1) % DEALER_TICKS;
    if (state.dealerTicks > 0) return;
    const contested = resultsOf(state).some(
      (result) => !['bust', 'blackjack', 'surrender'].includes(result),
    );
    if (!contested || totalOf(state.dealer) >= DEALER_STANDS)
      return cue(settledCue(state, settle(state)));
    state.dealer.push(take(state, rng));
    cue({ kind: 'dealt' });
  },

  status(state) {
    const won = sum(state.tally);
    const score = won + SOUND_POINTS * soundRoundsOf(state);
    if (state.tally.length === ROUNDS)
      return { phase: won >= ROUNDS * ROUND_POINTS ? 'won' : 'lost', score };
    return {
      phase: isSettled(state) || state.active < state.hands.length ? 'waiting' : 'running',
      score,
    };
  },
};
