/** Twenty rounds of blackjack, for points. */
import { at, type MoveOf, moves, type Rng, type Rules, sum } from '@playloft/engine/rules';
import { ACE, type Card, rankOf, shuffledDeck } from '../kits/cards/deck';
import { BEST, type Hand, isNatural, pipsOf, type Result, resultOf, totalOf } from './hands';
import { type Act, reasonFor, soundestAct } from './strategy';

export interface State {
  shoe: Card[];
  round: number;
  dealer: Card[];
  hands: Hand[];
  /** The hand being played. Past the last one, it is the dealer's turn. */
  active: number;
  /** Every choice in this round was the coach's. */
  sound: boolean;
  /** The points of each finished round. */
  tally: number[];
  soundRounds: number;
  dealerTicks: number;
}

const move = moves.fields({ act: moves.oneOf(['hit', 'stand', 'double', 'split', 'deal']) });
export type Move = MoveOf<typeof move>;
export type Cue =
  | { kind: 'dealt' }
  | { kind: 'judged'; lesson: string | null }
  | { kind: 'settled'; points: number };

export const ROUNDS = 20;
export const ROUND_POINTS = 50;
const SOUND_POINTS = 50;
const STAKES: Record<Result, number> = { Blackjack: 1.5, Win: 1, Push: 0, Lose: -1, Bust: -1 };
const DECKS = 6;
const MOST_HANDS = 4;
const DEALER_STANDS = 17;
const DEALER_TICKS = 36;

export const isSettled = ({ tally, round }: State): boolean => tally.length === round;

export function resultsOf({ hands, dealer }: State): Result[] {
  return hands.map((hand) => resultOf(hand, dealer, hands.length > 1));
}

export function allowedActs({ hands, active }: State): Act[] {
  const cards = hands[active]?.cards;
  if (!cards) return [];
  if (cards.length > 2) return ['hit', 'stand'];
  const paired = pipsOf(at(cards, 0)) === pipsOf(at(cards, 1)) && hands.length < MOST_HANDS;
  return paired ? ['hit', 'stand', 'double', 'split'] : ['hit', 'stand', 'double'];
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
  const stakes = resultsOf(state).map(
    (result, hand) => STAKES[result] * (at(state.hands, hand).doubled ? 2 : 1),
  );
  const points = ROUND_POINTS * (1 + sum(stakes));
  state.tally.push(points);
  state.soundRounds += Number(state.sound);
  return points;
}

function deal(state: State, rng: Rng): void {
  const cards = [take(state, rng), take(state, rng)];
  state.dealer = [take(state, rng), take(state, rng)];
  state.hands = [{ cards, doubled: false }];
  state.round += 1;
  state.sound = true;
  state.active = isNatural(cards) || isNatural(state.dealer) ? 1 : 0;
}

function act(state: State, chosen: Act, rng: Rng): void {
  const hand = at(state.hands, state.active);
  const splitAces = chosen === 'split' && rankOf(at(hand.cards, 0)) === ACE;
  if (chosen === 'split') {
    state.hands.splice(state.active + 1, 0, {
      cards: [...hand.cards.splice(1), take(state, rng)],
      doubled: false,
    });
  }
  if (chosen !== 'stand') hand.cards.push(take(state, rng));
  hand.doubled = chosen === 'double';
  if (splitAces) state.active += 2;
  if (chosen === 'stand' || chosen === 'double') state.active += 1;
  while (totalOf(state.hands[state.active]?.cards ?? []) >= BEST) state.active += 1;
}

export const rules: Rules<State, Move, Cue> = {
  version: 1,
  move,

  start(rng) {
    const state: State = {
      shoe: [],
      round: 0,
      dealer: [],
      hands: [],
      active: 0,
      sound: true,
      tally: [],
      soundRounds: 0,
      dealerTicks: 0,
    };
    deal(state, rng);
    if (state.active > 0) settle(state);
    return state;
  },

  play(state, { act: chosen }, { rng, cue }) {
    const advice = adviceFor(state);
    if (chosen === 'deal') {
      if (!isSettled(state)) return false;
      deal(state, rng);
      cue({ kind: 'dealt' });
      return true;
    }
    if (!advice || !allowedActs(state).includes(chosen)) return false;
    state.sound &&= chosen === advice.act;
    act(state, chosen, rng);
    cue({ kind: 'judged', lesson: chosen === advice.act ? null : advice.reason });
    return true;
  },

  tick(state, { rng, cue }) {
    state.dealerTicks = (state.dealerTicks + 1) % DEALER_TICKS;
    if (state.dealerTicks > 0) return;
    const contested = resultsOf(state).some(
      (result) => result !== 'Bust' && result !== 'Blackjack',
    );
    if (!contested || totalOf(state.dealer) >= DEALER_STANDS)
      return cue({ kind: 'settled', points: settle(state) });
    state.dealer.push(take(state, rng));
    cue({ kind: 'dealt' });
  },

  status(state) {
    const won = sum(state.tally);
    const score = won + SOUND_POINTS * state.soundRounds;
    if (state.tally.length === ROUNDS)
      return { phase: won >= ROUNDS * ROUND_POINTS ? 'won' : 'lost', score };
    return {
      phase: isSettled(state) || state.active < state.hands.length ? 'waiting' : 'running',
      score,
    };
  },
};
