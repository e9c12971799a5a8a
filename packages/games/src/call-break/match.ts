/** Call break, each for herself: call your tricks, beat every card that you can, and add up five rounds. */
import {
  at,
  type MatchRules,
  placesBy,
  range,
  type Rng,
  sum,
  type World,
} from '@playloft/engine/rules';
import { holds } from '../kits/cardroom/ladder';
import { answer, enter, heldBy, isPauseOver, toMove } from '../kits/cardroom/turns';
import { type Card, JACK, powerOf, SPADES, suitOf } from '../kits/cards/deck';
import {
  beginHand,
  dealHands,
  foresee,
  gather,
  placeBid,
  playable,
  playCard,
  SEATS,
  takenIn,
  TRICKS,
} from '../kits/tricks/tricks';
import { type Cue, move, type Move, type Options, type Seen, type State } from './state';

export const TENTHS = 10;
const BONUS = { call: 8, points: 13 };

/** A call that is made scores itself, and a tenth for each trick over. One that is missed is taken off. */
export function tenthsFor(call: number, taken: number, bonusCall: boolean): number {
  if (taken < call) return -TENTHS * call;
  return bonusCall && call >= BONUS.call ? TENTHS * BONUS.points : TENTHS * call + taken - call;
}

export function totalsOf(sheet: readonly number[][]): number[] {
  return range(SEATS).map((seat) => sum(sheet.map((round) => at(round, seat))));
}

export const placesIn = ({ step, sheet }: Pick<State, 'step' | 'sheet'>): number[] | undefined =>
  step === 'over' ? placesBy(totalsOf(sheet)) : undefined;

const isFair = (hand: readonly Card[]): boolean =>
  hand.some((card) => suitOf(card) === SPADES) && hand.some((card) => powerOf(card) >= JACK);

/** A hand with no spade, or with nothing above a ten, has the cards dealt again. */
function deal(state: State, rng: Rng): void {
  let hands = dealHands(rng);
  while (!hands.every(isFair)) hands = dealHands(rng);
  beginHand(state, hands);
}

function scoreRound(state: State, { cue }: World<Cue>): void {
  const results = takenIn(state.tricks).map((taken, seat) => ({
    seat,
    taken,
    call: state.bids[seat] ?? 0,
  }));
  state.sheet.push(results.map(({ call, taken }) => tenthsFor(call, taken, state.bonusCall)));
  for (const { seat, call, taken } of results)
    cue({ kind: 'scored', seat, call, over: taken - call });
  if (state.sheet.length === state.rounds) enter(state, 'over');
  else enter(state, 'scoring', range(SEATS));
}

export const match: MatchRules<State, Move, Seen, Cue, Options> = {
  version: 1,
  move,
  toMove,
  foresee,
  places: placesIn,

  start(rng, { options, level = 1 }) {
    const state: State = {
      level,
      rounds: Number(options.rounds),
      bonusCall: holds(options.bonusCall, level, 1),
      duties: {
        partners: false,
        mustBeat: true,
        mustTrump: holds(options.mustTrump, level, 2),
        spadesLocked: holds(options.spadesLocked, level, 3),
      },
      sheet: [],
      // The first deal moves on to the last seat, so that the first seat opens.
      dealer: SEATS - 2,
      step: 'bidding',
      awaited: [],
      pauseTicks: 0,
      hands: [],
      bids: [],
      trick: [],
      tricks: [],
    };
    deal(state, rng);
    return state;
  },

  play(state, seat, played, world) {
    if ('card' in played) return playCard(state, seat, played.card, world);
    if (state.step !== ('bid' in played ? 'bidding' : 'scoring')) return false;
    if ('bid' in played) placeBid(state, seat, played.bid, world);
    else if (answer(state, seat)) {
      deal(state, world.rng);
      world.cue({ kind: 'dealt' });
    }
    return true;
  },

  tick(state, world) {
    if (isPauseOver(state) && gather(state, world)) scoreRound(state, world);
  },

  seenBy(
    { level, rounds, bonusCall, duties, step, awaited, dealer, sheet, bids, tricks, trick, hands },
    seat,
  ) {
    return {
      level,
      rounds,
      bonusCall,
      duties,
      step,
      awaited,
      dealer,
      sheet,
      bids,
      tricks,
      trick,
      ...heldBy(hands, seat),
    };
  },

  legal(seen) {
    if (seen.step === 'bidding') return range(TRICKS).map((index) => ({ bid: index + 1 }));
    return seen.step === 'scoring'
      ? [{ ready: true }]
      : playable(seen.hand, seen).map((card) => ({ card }));
  },
};
