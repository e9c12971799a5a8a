/** Durak for two to four. There is no winner but only a fool: the last to be left with cards. */
import { at, type MatchRules, minBy, range, type World } from '@playloft/engine/rules';
import { holds } from '../kits/cardroom/ladder';
import { afterSending, enter, heldBy, isPauseOver, toMove, without } from '../kits/cardroom/turns';
import { type Card, DECK_SIZE, powerOf, suitOf } from '../kits/cards/deck';
import { apply, cardsIn, clear, countsOf, HAND_SIZE, passable, playable, type Table } from './bout';
import { type Cue, move, type Move, type Options, type Seen, type State } from './state';

const CLEARING_TICKS = 45;
/** Three players can hand the same cards round for ever. */
const MOST_BOUTS = 150;

export const packOf = ({ fullPack }: Table['house']): Card[] =>
  range(DECK_SIZE).filter((card) => fullPack || powerOf(card) >= 6);

/** The fool is last, and all the others share first place. */
export function placesIn(step: Table['step'], counts: readonly number[]): number[] | undefined {
  const most = Math.max(...counts);
  if (step !== 'over') return undefined;
  return counts.map((count) => (count === most && counts.some((other) => other < most) ? 2 : 1));
}

export function movesFor(table: Table, hand: Card[], counts: readonly number[]): Move[] {
  return [
    ...playable(table, hand).map((card) => ({ card })),
    ...passable(table, hand, counts).map((pass) => ({ pass })),
    ...(table.step === 'leading' ? [] : [{ decline: true } as const]),
  ];
}

function isLegal(state: State, hand: Card[], played: Move): boolean {
  if ('decline' in played) return state.step !== 'leading';
  return 'card' in played
    ? playable(state, hand).includes(played.card)
    : passable(state, hand, countsOf(state)).includes(played.pass);
}

function cueFor({ step }: State, seat: number, played: Move): Cue {
  if ('decline' in played) return { kind: step === 'defending' ? 'yielded' : 'declined', seat };
  if ('pass' in played) return { kind: 'passed', seat, card: played.pass };
  return { kind: step === 'defending' ? 'covered' : 'attacked', seat, card: played.card };
}

function endBout(state: State, { cue }: World<Cue>): void {
  const { defender, isTaking, bout, trump } = state;
  const cards = cardsIn(bout);
  const hadStock = state.stock.length > 0;
  (isTaking ? at(state.known, defender) : state.beaten).push(...cards);
  if (!isTaking) state.defences[defender] = at(state.defences, defender) + 1;
  state.last = { cards, taker: isTaking ? defender : null };
  cue({ kind: isTaking ? 'took' : 'held', seat: defender, attacks: bout.length });
  clear(state);
  state.hands.forEach((hand, seat) => {
    if (hadStock && hand.includes(trump)) at(state.known, seat).push(trump);
    if (hand.length > 0 || state.safe.includes(seat)) return;
    state.safe.push(seat);
    cue({ kind: 'safe', seat, place: state.safe.length });
  });
  state.bouts += 1;
  if (state.bouts === MOST_BOUTS) enter(state, 'over');
  const fool = placesIn(state.step, countsOf(state))?.indexOf(2) ?? -1;
  if (fool >= 0) cue({ kind: 'fool', seat: fool });
}

export const match: MatchRules<State, Move, Seen, Cue, Options> = {
  version: 1,
  move,
  toMove,
  places: (state) => (state.step === 'over' ? placesIn(state.step, countsOf(state)) : undefined),

  start(rng, { seats, options, level = 1 }) {
    const house = {
      passing: holds(options.passing, level, 1) || holds(options.passing, level, 3),
      fullPack: holds(options.fullPack, level, 2) || holds(options.fullPack, level, 3),
      allThrowIn: options.throwIn === 'all',
    };
    const stock = rng.shuffled(packOf(house));
    const hands = range(seats).map(() => stock.splice(-HAND_SIZE));
    const trump = at(stock, 0);
    // Whoever has the lowest trump shows it, and attacks first.
    const lowest = minBy(
      hands.flat().filter((card) => suitOf(card) === suitOf(trump)),
      powerOf,
    );
    const known = hands.map((hand) => hand.filter((card) => card === lowest));
    const attacker = Math.max(
      0,
      known.findIndex((cards) => cards.length > 0),
    );
    return {
      level,
      house,
      stock,
      hands,
      trump,
      known,
      attacker,
      defender: (attacker + 1) % seats,
      step: 'leading',
      awaited: [attacker],
      pauseTicks: 0,
      bout: [],
      isTaking: false,
      declined: [],
      beaten: [],
      last: { cards: [], taker: null },
      safe: [],
      bouts: 0,
      defences: range(seats).map(() => 0),
    };
  },

  play(state, seat, played, { cue }) {
    if (!isLegal(state, at(state.hands, seat), played)) return false;
    cue(cueFor(state, seat, played));
    apply(state, seat, played);
    state.known[seat] = without(at(state.known, seat), ...cardsIn(state.bout));
    state.pauseTicks = CLEARING_TICKS;
    return true;
  },

  tick(state, world) {
    if (isPauseOver(state)) endBout(state, world);
  },

  seenBy(state, seat) {
    const { level, house, step, awaited, trump, attacker, defender, bout, isTaking, declined } =
      state;
    const { beaten, known, last, safe, bouts, defences, hands, stock } = state;
    const table = {
      level,
      house,
      step,
      awaited,
      trump,
      attacker,
      defender,
      bout,
      isTaking,
      declined,
    };
    return {
      ...table,
      beaten,
      known,
      last,
      safe,
      bouts,
      defences,
      ...heldBy(hands, seat),
      stockCount: stock.length,
    };
  },

  legal: (seen) => movesFor(seen, seen.hand, seen.counts),

  foresee(seen, played, seat) {
    if ('decline' in played) return afterSending(seen);
    const hands = seen.counts.map((count, other) => (other === seat ? seen.hand : range(count)));
    const deal = {
      ...seen,
      hands,
      stock: [],
      declined: [],
      bout: seen.bout.map((pair) => ({ ...pair })),
    };
    apply(deal, seat, played);
    return { ...afterSending(seen, ...cardsIn(deal.bout)), bout: deal.bout };
  },
};
