/** Six-card cribbage for two. The game ends the moment that a peg reaches the last hole. */
import {
  at,
  type MatchRules,
  placesWonBy,
  range,
  type Rng,
  type World,
} from '@playloft/engine/rules';
import { holds } from '../kits/cardroom/ladder';
import {
  afterSending,
  answer,
  enter,
  heldBy,
  isPauseOver,
  pause,
  toMove,
  without,
} from '../kits/cardroom/turns';
import { type Card, inOrder, JACK, rankOf, shuffledDeck } from '../kits/cards/deck';
import { countOf, type Kind, LIMIT, pegged, playable } from './counting';
import { peg, settle, showNext } from './scoring';
import {
  BEST_HAND,
  type Cue,
  move,
  type Move,
  type Options,
  SEATS,
  type Seen,
  type State,
} from './state';

const HAND_SIZE = 6;
const KEPT = 4;
const PAUSE_TICKS = { cutting: 55, turning: 70 };

export function placesIn({
  step,
  scores,
  house,
}: Pick<State, 'step' | 'scores' | 'house'>): number[] | undefined {
  const out = scores.indexOf(house.target);
  return step === 'over' ? placesWonBy(house.lowball ? 1 - out : out, 2) : undefined;
}

export const discardsOf = (hand: readonly Card[]): Card[][] =>
  inOrder(hand).flatMap((first, index, cards) =>
    cards.slice(index + 1).map((second) => [first, second]),
  );

function deal(state: State, rng: Rng): void {
  state.pack = shuffledDeck(rng);
  state.hands = SEATS.map(() => inOrder(state.pack.splice(0, HAND_SIZE)));
  state.given = [[], []];
  state.played = [[], []];
  state.starter = null;
  state.show = null;
  enter(state, 'discarding', [...SEATS]);
}

function give(state: State, seat: number, cards: Card[], { cue }: World<Cue>): boolean {
  const kept = without(at(state.hands, seat), ...cards);
  if (state.step !== 'discarding' || kept.length !== KEPT) return false;
  state.hands[seat] = kept;
  state.given[seat] = inOrder(cards);
  cue({ kind: 'gave', seat });
  if (answer(state, seat)) pause(state, 'cutting', PAUSE_TICKS.cutting);
  return true;
}

function cut(state: State, world: World<Cue>): void {
  const starter = at(state.pack.splice(-1), 0);
  state.starter = starter;
  world.cue({ kind: 'cut', card: starter });
  enter(state, 'pegging', [1 - state.dealer]);
  if (rankOf(starter) === JACK) peg(state, state.dealer, [{ kind: 'heels', points: 2 }], world);
}

function playCard(state: State, seat: number, card: Card, world: World<Cue>): boolean {
  const { hands, row } = state;
  if (state.step !== 'pegging' || !playable(at(hands, seat), row).includes(card)) return false;
  hands[seat] = without(at(hands, seat), card);
  at(state.played, seat).push(card);
  row.push(card);
  world.cue({ kind: 'played', seat, card, count: countOf(row) });

  const next = [1 - seat, seat].find((one) => playable(at(hands, one), row).length > 0);
  const scored: { kind: Kind; points: number }[] = pegged(row);
  if (next === undefined && countOf(row) < LIMIT)
    scored.push({ kind: hands.flat().length > 0 ? 'go' : 'last', points: 1 });
  if (next === seat && at(hands, 1 - seat).length > 0) world.cue({ kind: 'go', seat: 1 - seat });
  if (next === undefined) pause(state, 'turning', PAUSE_TICKS.turning);
  else enter(state, 'pegging', [next]);
  peg(state, seat, scored, world);
  return true;
}

function turnOver(state: State, world: World<Cue>): void {
  const last = state.played.findIndex((cards) =>
    cards.includes(at(state.row, state.row.length - 1)),
  );
  const next = [1 - last, last].find((seat) => at(state.hands, seat).length > 0);
  state.row = [];
  world.cue({ kind: 'turned' });
  if (next === undefined) showNext(state, world);
  else enter(state, 'pegging', [next]);
}

export const match: MatchRules<State, Move, Seen, Cue, Options> = {
  version: 1,
  move,
  toMove,
  places: placesIn,

  start(rng, { options, level = 1 }) {
    const house = {
      target: Number(options.target),
      threeForLast: holds(options.threeForLast, level, 1),
      lowball: holds(options.lowball, level, 2),
      muggins: holds(options.muggins, level, 3),
    };
    const dealer = rng.int(0, 1);
    const scores = SEATS.map((seat) => (house.threeForLast && seat !== dealer ? 3 : 0));
    const cards = {
      pack: [],
      hands: [],
      given: [],
      played: [],
      row: [],
      starter: null,
      show: null,
    };
    const state: State = {
      level,
      house,
      dealer,
      scores,
      backPegs: [0, 0],
      ...cards,
      step: 'discarding',
      awaited: [],
      pauseTicks: 0,
    };
    deal(state, rng);
    return state;
  },

  play(state, seat, played, world) {
    if ('card' in played) return playCard(state, seat, played.card, world);
    if ('crib' in played) return give(state, seat, played.crib, world);
    if (!state.show || state.step !== ('claim' in played ? 'claiming' : 'showing')) return false;
    if ('claim' in played) settle(state, state.show, played.claim, world);
    else if (!answer(state, seat)) return true;
    else if (!state.show.isCrib) showNext(state, world);
    else {
      state.dealer = 1 - state.dealer;
      deal(state, world.rng);
      world.cue({ kind: 'dealt' });
    }
    return true;
  },

  tick(state, world) {
    if (!isPauseOver(state)) return;
    if (state.step === 'cutting') cut(state, world);
    else turnOver(state, world);
  },

  seenBy(state, seat) {
    const {
      level,
      house,
      step,
      awaited,
      dealer,
      scores,
      backPegs,
      starter,
      row,
      played,
      show,
      given,
    } = state;
    const own = {
      ...heldBy(state.hands, seat),
      gave: seat === null ? [] : at(given, seat),
      cribCount: given.flat().length,
    };
    return {
      level,
      house,
      step,
      awaited,
      dealer,
      scores,
      backPegs,
      starter,
      row,
      played,
      show,
      ...own,
    };
  },

  legal({ step, hand, row }) {
    if (step === 'discarding') return discardsOf(hand).map((crib) => ({ crib }));
    if (step === 'claiming') return range(BEST_HAND + 1).map((claim) => ({ claim }));
    return step === 'pegging' ? playable(hand, row).map((card) => ({ card })) : [{ ready: true }];
  },

  foresee(seen, played) {
    if ('card' in played)
      return { ...afterSending(seen, played.card), row: [...seen.row, played.card] };
    return 'crib' in played
      ? { ...afterSending(seen, ...played.crib), gave: played.crib }
      : afterSending(seen);
  },
};
