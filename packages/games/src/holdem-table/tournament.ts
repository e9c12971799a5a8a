/** A hold'em tournament at one table of six. The blinds rise until the player has every chip, or none. */
import { at, type MatchRules, range, type Rng, type World } from '@playloft/engine/rules';
import { holds } from '../kits/cardroom/ladder';
import { enter, heldBy, isPauseOver, pause, toMove } from '../kits/cardroom/turns';
import { shuffledDeck } from '../kits/cards/deck';
import { contenders, nextToAct, owedBy, raisesFor, seatsAfter, stake } from './betting';
import { isLeft, pay } from './payout';
import {
  type Cue,
  move,
  type Move,
  type Options,
  SEATS,
  type Seen,
  STACKS,
  type State,
} from './state';

export const HANDS_A_BLIND = 5;
const BIG_BLINDS = [20, 40, 60, 100, 160, 240, 400, 600, 1000, 2000, 4000, 12_000];
const PAUSE_TICKS = { card: 35, allIn: 75 };
const FULL_BOARD = 5;

function openRound(state: State, after: number): void {
  const next = contenders(state).length > 1 ? nextToAct(state, after) : undefined;
  if (next !== undefined) return enter(state, 'betting', [next]);
  const isAllIn = state.entrants.filter(({ isInHand, stack }) => isInHand && stack > 0).length < 2;
  const isContested = contenders(state).length > 1;
  if (isAllIn && isContested) state.shown = state.hands.map((hand) => [...hand]);
  pause(state, 'dealing', isAllIn && isContested ? PAUSE_TICKS.allIn : PAUSE_TICKS.card);
}

function deal(state: State, rng: Rng): void {
  const { entrants, house } = state;
  const seatedAfter = (seat: number): number[] =>
    seatsAfter(seat).filter((one) => isLeft(at(entrants, one)));
  state.bigBlind = at(
    BIG_BLINDS,
    Math.min(BIG_BLINDS.length - 1, Math.floor(state.handsDealt / HANDS_A_BLIND)),
  );
  state.handsDealt += 1;
  state.button = at(seatedAfter(state.button), 0);
  state.deck = shuffledDeck(rng);
  state.hands = entrants.map((entrant) => (isLeft(entrant) ? state.deck.splice(0, 2) : []));
  state.shown = entrants.map(() => []);
  state.board = [];
  state.pots = [];
  for (const entrant of entrants) {
    Object.assign(entrant, { staked: 0, isInHand: isLeft(entrant), actedAt: null, raises: 0 });
    if (house.antes) stake(entrant, state.bigBlind / 10);
    entrant.bet = 0;
  }
  // Between two, the button posts the small blind.
  const order = seatedAfter(state.button);
  const [small = 0, big = 0] = order.length === 2 ? order.reverse() : order;
  stake(at(entrants, small), state.bigBlind / 2);
  stake(at(entrants, big), state.bigBlind);
  state.toMatch = state.bigBlind;
  state.leastRaise = state.bigBlind;
  openRound(state, big);
}

function nextStreet(state: State, world: World<Cue>): void {
  for (const entrant of state.entrants) Object.assign(entrant, { bet: 0, actedAt: null });
  if (contenders(state).length === 1 || state.board.length === FULL_BOARD) return pay(state, world);
  state.board.push(...state.deck.splice(0, state.board.length === 0 ? 3 : 1));
  state.toMatch = 0;
  state.leastRaise = state.bigBlind;
  world.cue({ kind: 'turned' });
  openRound(state, state.button);
}

function nextHand(state: State, { rng, cue }: World<Cue>): void {
  const { bigBlind } = state;
  deal(state, rng);
  cue({ kind: 'dealt' });
  if (state.bigBlind > bigBlind) cue({ kind: 'blinds' });
}

function bet(
  state: State,
  seat: number,
  played: Exclude<Move, { ready: true }>,
  { cue }: World<Cue>,
): boolean {
  const entrant = at(state.entrants, seat);
  const { toMatch } = state;
  const owed = owedBy(state, seat);
  if ('raise' in played) {
    const limits = raisesFor(state, seat);
    if (!limits || played.raise < limits.least || played.raise > limits.most) return false;
    stake(entrant, played.raise - entrant.bet);
    entrant.raises += 1;
    state.leastRaise = Math.max(state.leastRaise, played.raise - toMatch);
    state.toMatch = played.raise;
  } else if (played.act === 'call') stake(entrant, owed);
  else {
    entrant.isInHand = false;
    state.hands[seat] = [];
  }
  entrant.actedAt = state.toMatch;
  const called = owed > 0 ? 'call' : 'check';
  const kept = 'raise' in played ? (toMatch > 0 ? 'raise' : 'bet') : called;
  cue({
    kind: 'acted',
    seat,
    bet: entrant.bet,
    act: !entrant.isInHand ? 'fold' : entrant.stack === 0 ? 'allIn' : kept,
  });
  openRound(state, seat);
  return true;
}

export const tournament: MatchRules<State, Move, Seen, Cue, Options> = {
  version: 1,
  move,
  toMove,
  places: ({ step, entrants }) =>
    step === 'over' ? entrants.map(({ place }) => place ?? 1) : undefined,

  start(rng, { options, level = 1 }) {
    const house = {
      antes: holds(options.antes, level, 1),
      potLimit: holds(options.potLimit, level, 2),
      deep: holds(options.deep, level, 3),
      coach: options.coach === 'yes',
    };
    const stack = house.deep ? STACKS.deep : STACKS.usual;
    const entrants = range(SEATS).map(() => ({
      stack,
      bet: 0,
      staked: 0,
      isInHand: true,
      actedAt: null,
      raises: 0,
      place: null,
    }));
    const cards = { deck: [], hands: [], board: [], shown: [], pots: [] };
    // The button then moves to the seat across, which makes her the first to act.
    const betting = { handsDealt: 0, button: 2, bigBlind: 0, toMatch: 0, leastRaise: 0 };
    const state: State = {
      level,
      house,
      entrants,
      ...cards,
      ...betting,
      step: 'betting',
      awaited: [],
      pauseTicks: 0,
    };
    deal(state, rng);
    return state;
  },

  play(state, seat, played, world) {
    if (state.step !== ('ready' in played ? 'showdown' : 'betting')) return false;
    if (!('ready' in played)) return bet(state, seat, played, world);
    nextHand(state, world);
    return true;
  },

  tick(state, world) {
    if (isPauseOver(state)) (state.step === 'paid' ? nextHand : nextStreet)(state, world);
  },

  seenBy(state, seat) {
    const {
      level,
      house,
      step,
      awaited,
      entrants,
      handsDealt,
      button,
      bigBlind,
      toMatch,
      leastRaise,
      board,
      shown,
      pots,
    } = state;
    const held = heldBy(state.hands, seat);
    const counts = held.counts.map((count, other) => count - at(shown, other).length);
    return {
      level,
      house,
      step,
      awaited,
      entrants,
      handsDealt,
      button,
      bigBlind,
      toMatch,
      leastRaise,
      board,
      shown,
      pots,
      ...held,
      counts,
    };
  },
};
