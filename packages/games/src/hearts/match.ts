/** Hearts for four: pass, play out the tricks, score, and deal again until someone has too many. */
import { at, type MatchRules, placesBy, range, type Rng, type World } from '@playloft/engine/rules';
import { type Card, DECK_SIZE, inOrder, shuffledDeck } from '../kits/cards/deck';
import { houseOf, type Options } from './house';
import { CUSTOMS, rungAt } from './ladder';
import {
  type Cue,
  move,
  type Move,
  passDistance,
  PASSED_CARDS,
  type Seen,
  type State,
  type Step,
} from './state';
import {
  breaksHearts,
  holds,
  isDecided,
  JACK_OF_DIAMONDS,
  leftOf,
  penaltyIn,
  playable,
  QUEEN_OF_SPADES,
  scoreOf,
  SEATS,
  totalsOf,
  TWO_OF_CLUBS,
  winnerOf,
} from './tricks';

const HAND_SIZE = DECK_SIZE / SEATS;
const PAUSE_TICKS = { settling: 55, gathering: 50 };

function enter(state: State, step: Step, awaited: number[] = []): void {
  state.step = step;
  state.awaited = awaited;
  state.pauseTicks = step === 'settling' || step === 'gathering' ? PAUSE_TICKS[step] : 0;
}

function deal(state: State, rng: Rng): void {
  const deck = shuffledDeck(rng);
  state.hands = range(SEATS).map(() => inOrder(deck.splice(0, HAND_SIZE)));
  state.passed = range(SEATS).map(() => []);
  state.tricks = [];
  state.broken = false;
  if (passDistance(state) === 0) enter(state, 'settling');
  else enter(state, 'passing', range(SEATS));
}

function receivedBy(state: State, seat: number): Card[] {
  return at(state.passed, leftOf(seat, SEATS - passDistance(state)));
}

function pass(state: State, seat: number, cards: Card[], { cue }: World<Cue>): boolean {
  const kept = at(state.hands, seat).filter((card) => !cards.includes(card));
  if (state.step !== 'passing' || kept.length !== HAND_SIZE - PASSED_CARDS) return false;
  state.hands[seat] = kept;
  state.passed[seat] = inOrder(cards);
  state.awaited = state.awaited.filter((other) => other !== seat);
  if (state.awaited.length > 0) return true;
  state.hands = state.hands.map((hand, one) => inOrder([...hand, ...receivedBy(state, one)]));
  enter(state, 'settling');
  cue({ kind: 'swapped' });
  return true;
}

function playCard(state: State, seat: number, card: Card, { cue }: World<Cue>): boolean {
  const hand = at(state.hands, seat);
  if (state.step !== 'playing' || !playable(hand, state).includes(card)) return false;
  state.hands[seat] = hand.filter((held) => held !== card);
  state.trick.push({ seat, card });
  cue({ kind: 'played', seat, card });
  if (!state.broken && breaksHearts(card, state.house)) {
    state.broken = true;
    cue({ kind: 'broken' });
  }
  if (state.trick.length === SEATS) enter(state, 'gathering');
  else enter(state, 'playing', [leftOf(seat)]);
  return true;
}

function getReady(state: State, seat: number, { rng, cue }: World<Cue>): boolean {
  if (state.step !== 'scoring') return false;
  state.awaited = state.awaited.filter((other) => other !== seat);
  if (state.awaited.length > 0) return true;
  deal(state, rng);
  cue({ kind: 'dealt' });
  return true;
}

function scoreHand(state: State, { cue }: World<Cue>): void {
  const score = scoreOf(state);
  state.sheet.push(score);
  if (score.shooter !== null) cue({ kind: 'moon', seat: score.shooter });
  score.points.forEach((points, seat) => cue({ kind: 'scored', seat, points }));
  const totals = totalsOf(state.sheet);
  // A tie for the lead is played off.
  const hasWinner = totals.filter((total) => total === Math.min(...totals)).length === 1;
  if (hasWinner && Math.max(...totals) >= state.house.limit) enter(state, 'over');
  else enter(state, 'scoring', range(SEATS));
}

function gather(state: State, world: World<Cue>): void {
  const { trick, house } = state;
  const { seat } = winnerOf(trick);
  state.tricks.push(trick);
  state.trick = [];
  world.cue({
    kind: 'taken',
    seat,
    points: penaltyIn(trick),
    jack: house.jack && holds(trick, JACK_OF_DIAMONDS),
    queenFrom:
      trick.find((play) => play.card === QUEEN_OF_SPADES && play.seat !== seat)?.seat ?? null,
  });
  if (isDecided(state)) scoreHand(state, world);
  else enter(state, 'playing', [seat]);
}

function choicesOf(cards: readonly Card[], count: number): Card[][] {
  if (count === 0) return [[]];
  return cards.flatMap((card, index) =>
    choicesOf(cards.slice(index + 1), count - 1).map((rest) => [card, ...rest]),
  );
}

export const match: MatchRules<State, Move, Seen, Cue, Options> = {
  version: 1,
  move,

  start(rng, { options, level = 1 }) {
    const state: State = {
      level,
      house: houseOf(options, CUSTOMS[rungAt(level).room]),
      sheet: [],
      step: 'settling',
      awaited: [],
      pauseTicks: 0,
      hands: [],
      passed: [],
      tricks: [],
      trick: [],
      broken: false,
    };
    deal(state, rng);
    return state;
  },

  toMove: ({ awaited }) => awaited,

  play(state, seat, played, world) {
    if ('card' in played) return playCard(state, seat, played.card, world);
    if ('pass' in played) return pass(state, seat, played.pass, world);
    return getReady(state, seat, world);
  },

  tick(state, world) {
    state.pauseTicks -= 1;
    if (state.pauseTicks > 0) return;
    if (state.step === 'gathering') gather(state, world);
    else enter(state, 'playing', [state.hands.findIndex((hand) => hand.includes(TWO_OF_CLUBS))]);
  },

  seenBy(state, seat) {
    const { level, house, sheet, step, awaited, tricks, trick, broken, hands, passed } = state;
    const isInPlay = step !== 'passing' && step !== 'scoring' && step !== 'over';
    const own = {
      hand: seat === null ? [] : at(hands, seat),
      gave: seat === null ? [] : at(passed, seat),
      received: seat === null || !isInPlay ? [] : receivedBy(state, seat),
    };
    const counts = hands.map((hand) => hand.length);
    return { level, house, sheet, step, awaited, tricks, trick, broken, counts, seat, ...own };
  },

  legal(seen) {
    if (seen.step === 'passing')
      return choicesOf(seen.hand, PASSED_CARDS).map((cards) => ({ pass: cards }));
    if (seen.step === 'scoring') return [{ ready: true }];
    return playable(seen.hand, seen).map((card) => ({ card }));
  },

  foresee(seen, played, seat) {
    const gone = 'card' in played ? [played.card] : 'pass' in played ? played.pass : [];
    return {
      ...seen,
      hand: seen.hand.filter((card) => !gone.includes(card)),
      awaited: seen.awaited.filter((other) => other !== seat),
      gave: 'pass' in played ? played.pass : seen.gave,
      trick: 'card' in played ? [...seen.trick, { seat, card: played.card }] : seen.trick,
    };
  },

  places: ({ step, sheet }) =>
    step === 'over' ? placesBy(totalsOf(sheet).map((total) => -total)) : undefined,
};
