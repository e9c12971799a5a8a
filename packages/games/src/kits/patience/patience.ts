/** What Klondike, FreeCell and Spider share: piles of cards, and runs shifted between them. */
import { at, type MoveOf, moves, type Rules } from '@playloft/engine/rules';
import { type Card, isRed, KING, rankOf } from '../cards/deck';

export interface Table {
  /** The last card of a pile is its top. */
  piles: Card[][];
  /** By pile: how many cards lie face down at its bottom. */
  hidden: number[];
  moves: number;
  /** The player chose to stop, and keep the score so far. */
  stopped: boolean;
  /** Since the last card went home by itself. */
  idleTicks: number;
}

export interface Shift {
  from: number;
  to: number;
  count: number;
}

export interface Laws<State extends Table> {
  /** Whether the top `count` cards of a pile, all face up, move together. */
  canLift(state: State, pile: number, count: number): boolean;
  canDrop(state: State, shift: Shift, card: Card): boolean;
  /** Turns cards from the stock. False when that is not allowed. */
  draw?(state: State): boolean;
  /** The next cards that go home by themselves. */
  automatic(state: State): Shift | undefined;
  isWon(state: State): boolean;
  score(state: State): number;
}

const MOST_PILES = 19;
const AUTOMATIC_TICKS = 7;
const pileNumber = moves.int(0, MOST_PILES - 1);

export const patienceMove = moves.union([
  moves.fields({ from: pileNumber, to: pileNumber, count: moves.int(1, KING) }),
  moves.fields({ act: moves.oneOf(['draw', 'stop']) }),
]);
export type PatienceMove = MoveOf<typeof patienceMove>;
export type PatienceCue = ({ kind: 'shifted'; moves: number } & Shift) | { kind: 'drawn' };

export function tableOf(piles: Card[][], hidden = piles.map(() => 0)): Table {
  return { piles, hidden, moves: 0, stopped: false, idleTicks: 0 };
}

export const topOf = ({ piles }: Table, pile: number): Card | undefined => at(piles, pile).at(-1);

export function faceUpIn({ piles, hidden }: Table, pile: number): number {
  return at(piles, pile).length - at(hidden, pile);
}

/** How many cards at the top of a pile each lie properly on the one beneath. */
export function runLength(
  table: Table,
  pile: number,
  fits: (card: Card, under: Card) => boolean,
): number {
  const cards = at(table.piles, pile);
  const most = faceUpIn(table, pile);
  let length = Math.min(1, most);
  while (
    length < most &&
    fits(at(cards, cards.length - length), at(cards, cards.length - length - 1))
  ) {
    length += 1;
  }
  return length;
}

/** One rank lower, and of the other colour. */
export function alternates(card: Card, under: Card): boolean {
  return rankOf(card) === rankOf(under) - 1 && isRed(card) !== isRed(under);
}

export function canLift<State extends Table>(
  laws: Laws<State>,
  state: State,
  pile: number,
  count: number,
): boolean {
  return count <= faceUpIn(state, pile) && laws.canLift(state, pile, count);
}

export function isLegal<State extends Table>(
  laws: Laws<State>,
  state: State,
  shift: Shift,
): boolean {
  const { from, to, count } = shift;
  const cards = state.piles[from];
  if (!cards || !state.piles[to] || from === to || !canLift(laws, state, from, count)) return false;
  return laws.canDrop(state, shift, at(cards, cards.length - count));
}

export function legalShifts<State extends Table>(laws: Laws<State>, state: State): Shift[] {
  const shifts: Shift[] = [];
  state.piles.forEach((cards, from) => {
    for (let count = 1; canLift(laws, state, from, count); count += 1) {
      const card = at(cards, cards.length - count);
      for (let to = 0; to < state.piles.length; to += 1) {
        if (to !== from && laws.canDrop(state, { from, to, count }, card))
          shifts.push({ from, to, count });
      }
    }
  });
  return shifts;
}

export function uncovers(table: Table, { from, count }: Shift): boolean {
  return at(table.hidden, from) > 0 && count === faceUpIn(table, from);
}

export function applyShift(table: Table, shift: Shift): void {
  const { from, to, count } = shift;
  if (uncovers(table, shift)) table.hidden[from] = at(table.hidden, from) - 1;
  at(table.piles, to).push(...at(table.piles, from).splice(-count));
}

/** A copy for looking ahead. */
export function afterShift<State extends Table>(state: State, shift: Shift): State {
  const piles = state.piles.map((cards) => [...cards]);
  const next = { ...state, piles, hidden: [...state.hidden] };
  applyShift(next, shift);
  return next;
}

/** Nothing moves by itself until the player has begun. */
export function pendingShift<State extends Table>(
  laws: Laws<State>,
  state: State,
): Shift | undefined {
  return state.moves > 0 ? laws.automatic(state) : undefined;
}

export function patienceRules<State extends Table>(
  laws: Laws<State>,
): Required<
  Pick<Rules<State, PatienceMove, PatienceCue>, 'move' | 'play' | 'tick' | 'status' | 'undoable'>
> {
  return {
    move: patienceMove,
    play(state, move, { cue }) {
      if ('from' in move) {
        if (!isLegal(laws, state, move)) return false;
        applyShift(state, move);
        cue({ kind: 'shifted', ...move, moves: state.moves + 1 });
      } else if (move.act === 'draw') {
        if (!laws.draw?.(state)) return false;
        cue({ kind: 'drawn' });
      } else {
        state.stopped = true;
        return true;
      }
      state.moves += 1;
      // The player's card lands before any other leaves.
      state.idleTicks = -AUTOMATIC_TICKS;
      return true;
    },
    tick(state, { cue }) {
      const shift = laws.automatic(state);
      state.idleTicks += 1;
      if (!shift || state.idleTicks < AUTOMATIC_TICKS) return;
      state.idleTicks = 0;
      applyShift(state, shift);
      cue({ kind: 'shifted', ...shift, moves: state.moves });
    },
    status(state) {
      const score = laws.score(state);
      if (laws.isWon(state)) return { phase: 'won', score };
      if (state.stopped) return { phase: 'lost', score };
      return { phase: pendingShift(laws, state) ? 'running' : 'waiting', score };
    },
    undoable(move, state, casual) {
      if (casual) return true;
      if (!('from' in move) || !isLegal(laws, state, move) || uncovers(state, move)) return false;
      const next = afterShift(state, move);
      const following = laws.automatic(next);
      return !following || !uncovers(next, following);
    },
  };
}
