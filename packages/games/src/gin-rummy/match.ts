/** Gin rummy for two: draw, discard, and knock once little enough is left outside your melds. */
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
import { afterSending, answer, enter, heldBy, toMove, without } from '../kits/cardroom/turns';
import { ACE, type Card, rankOf, shuffledDeck } from '../kits/cards/deck';
import { arrange, defend, valueOf } from './melds';
import {
  type Cue,
  type Ending,
  move,
  type Move,
  type Options,
  type Result,
  type Seen,
  type State,
} from './state';

export const SEATS = [0, 1];
/** The last two cards of the stock are never drawn. */
export const DEAD_STOCK = 2;
const HAND_SIZE = 10;
const USUAL_LIMIT = 10;
const BONUSES: Record<Ending, number> = { knock: 0, undercut: 25, gin: 25, bigGin: 31 };
/** Two players could take each other's discards, or never knock, for ever. */
const MOST = { turns: 80, hands: 25 };

export function totalsOf(sheet: readonly (Result | null)[]): number[] {
  return SEATS.map((seat) =>
    sum(sheet.map((hand) => (hand?.winner === seat ? hand.difference + hand.bonus : 0))),
  );
}

export const placesIn = ({ step, sheet }: Pick<State, 'step' | 'sheet'>): number[] | undefined =>
  step === 'over' ? placesBy(totalsOf(sheet)) : undefined;

export const isBigGin = ({ house }: Pick<State, 'house'>, hand: readonly Card[]): boolean =>
  house.bigGin && arrange(hand).deadwood === 0;

function mayKnock(
  table: Pick<State, 'house' | 'limit'>,
  hand: readonly Card[],
  card: Card,
): boolean {
  return isBigGin(table, hand) || arrange(without(hand, card)).deadwood <= table.limit;
}

function deal(state: State, rng: Rng): void {
  const { ginOnly, oklahoma } = state.house;
  state.stock = shuffledDeck(rng);
  state.hands = SEATS.map(() => state.stock.splice(0, HAND_SIZE));
  state.pile = state.stock.splice(0, 1);
  const upcard = at(state.pile, 0);
  const isGinNeeded = ginOnly || (oklahoma && rankOf(upcard) === ACE);
  state.limit = isGinNeeded ? 0 : oklahoma ? valueOf(upcard) : USUAL_LIMIT;
  state.dealer = 1 - state.dealer;
  state.picked = [[], []];
  state.shown = [];
  state.turns = 0;
  enter(state, 'offer', [1 - state.dealer]);
}

function drawsAt(step: State['step']): ('stock' | 'pile' | 'neither')[] {
  if (step === 'offer') return ['pile', 'neither'];
  if (step === 'blind') return ['stock'];
  return step === 'drawing' ? ['stock', 'pile'] : [];
}

function draw(state: State, seat: number, from: 'stock' | 'pile', { cue }: World<Cue>): void {
  const card = at(state[from].splice(-1), 0);
  at(state.hands, seat).push(card);
  if (from === 'pile') {
    state.barred = card;
    at(state.picked, seat).push(card);
  }
  cue(from === 'pile' ? { kind: 'took', seat, card } : { kind: 'drew', seat });
  enter(state, 'discarding', [seat]);
}

function endHand(state: State, result: Result | null): void {
  state.sheet.push(result);
  const isOver =
    Math.max(...totalsOf(state.sheet)) >= state.house.target || state.sheet.length === MOST.hands;
  enter(state, isOver ? 'over' : 'scoring', isOver ? [] : range(2));
}

function showDown(state: State, knocker: number, { cue }: World<Cue>): void {
  const hand = at(state.hands, knocker);
  const own = { ...arrange(hand), laidOff: [] };
  const isGin = own.deadwood === 0;
  const other = defend(at(state.hands, 1 - knocker), isGin ? [] : own.melds);
  const gin = hand.length > HAND_SIZE ? 'bigGin' : 'gin';
  const ending = isGin ? gin : other.deadwood <= own.deadwood ? 'undercut' : 'knock';
  const winner = ending === 'undercut' ? 1 - knocker : knocker;
  const difference = Math.abs(other.deadwood - own.deadwood);
  state.shown = SEATS.map((seat) => (seat === knocker ? own : other));
  cue({ kind: 'won', seat: winner, ending, points: difference + BONUSES[ending] });
  endHand(state, { ending, winner, difference, bonus: BONUSES[ending] });
}

function discard(
  state: State,
  seat: number,
  card: Card,
  knock: boolean,
  world: World<Cue>,
): boolean {
  const hand = at(state.hands, seat);
  if (state.step !== 'discarding' || !hand.includes(card) || card === state.barred) return false;
  if (knock && !mayKnock(state, hand, card)) return false;
  if (!knock || !isBigGin(state, hand)) {
    state.hands[seat] = without(hand, card);
    state.picked[seat] = without(at(state.picked, seat), card);
    state.pile.push(card);
    world.cue({ kind: 'discarded', seat, card });
  }
  state.barred = null;
  state.turns += 1;
  if (knock) showDown(state, seat, world);
  else if (state.stock.length > DEAD_STOCK && state.turns < MOST.turns)
    enter(state, 'drawing', [1 - seat]);
  else {
    world.cue({ kind: 'exhausted' });
    endHand(state, null);
  }
  return true;
}

export const match: MatchRules<State, Move, Seen, Cue, Options> = {
  version: 1,
  move,
  toMove,
  places: placesIn,

  start(rng, { options, level = 1 }) {
    const house = {
      target: Number(options.target),
      bigGin: holds(options.bigGin, level, 1),
      oklahoma: holds(options.oklahoma, level, 2),
      ginOnly: holds(options.ginOnly, level, 3),
    };
    const cards = { hands: [], stock: [], pile: [], picked: [], shown: [], barred: null };
    const state: State = {
      level,
      house,
      ...cards,
      step: 'offer',
      awaited: [],
      pauseTicks: 0,
      dealer: 0,
      limit: 0,
      turns: 0,
      sheet: [],
    };
    deal(state, rng);
    return state;
  },

  play(state, seat, played, world) {
    if ('discard' in played) return discard(state, seat, played.discard, played.knock, world);
    if ('ready' in played) {
      if (state.step !== 'scoring') return false;
      if (!answer(state, seat)) return true;
      deal(state, world.rng);
      world.cue({ kind: 'dealt' });
    } else if (!drawsAt(state.step).includes(played.draw)) return false;
    else if (played.draw !== 'neither') draw(state, seat, played.draw, world);
    else {
      world.cue({ kind: 'passed', seat });
      enter(state, seat === state.dealer ? 'blind' : 'offer', [1 - seat]);
    }
    return true;
  },

  seenBy(state, seat) {
    const {
      level,
      house,
      step,
      awaited,
      dealer,
      limit,
      pile,
      picked,
      barred,
      turns,
      sheet,
      shown,
    } = state;
    const hidden = { ...heldBy(state.hands, seat), stockCount: state.stock.length };
    return {
      level,
      house,
      step,
      awaited,
      dealer,
      limit,
      pile,
      picked,
      barred,
      turns,
      sheet,
      shown,
      ...hidden,
    };
  },

  legal(seen) {
    if (seen.step === 'scoring') return [{ ready: true }];
    if (seen.step !== 'discarding') return drawsAt(seen.step).map((from) => ({ draw: from }));
    return seen.hand
      .filter((card) => card !== seen.barred)
      .flatMap((card) =>
        (mayKnock(seen, seen.hand, card) ? [false, true] : [false]).map((knock) => ({
          discard: card,
          knock,
        })),
      );
  },

  foresee: (seen, played) =>
    'discard' in played
      ? { ...afterSending(seen, played.discard), pile: [...seen.pile, played.discard] }
      : afterSending(seen),
};
