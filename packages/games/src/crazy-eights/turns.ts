/** One turn of Crazy Eights, for any seat.  */
import { at, type MoveOf, moves, range, type Rng, type World } from '@playloft/engine/rules';
import { ACE, type Card, DECK_SIZE, QUEEN, rankOf, suitOf } from '../kits/cards/deck';

export interface Played {
  hands: Card[][];
  stock: Card[];
  discards: Card[];
  /** The suit to follow, which after an eight is the one that was named. */
  suit: number;
  turn: number;
  direction: number;
  /** The card just drawn, which may still be played this turn. */
  drawn: Card | null;
  /** By seat: the suit on which it last had to draw. Everyone at the table can see that. */
  lacked: (number | null)[];
  /** How many cards seat 0 has played. */
  played: number;
  /** A house rule: a player who draws goes on until a card fits. */
  drawsUntilFit?: true;
  /** Where twos stack: the cards that the next player draws, unless she has a two. */
  owed?: number;
  /** In a match of several rounds. */
  sheet?: { goal: number; totals: number[]; round: number; restTicks: number };
}

export interface Seen extends Omit<Played, 'hands' | 'stock'> {
  hand: Card[];
  /** By seat: how many cards it holds. */
  counts: number[];
  /** By seat, once someone is out and all are laid down. */
  laidDown: Card[][] | null;
}

export const move = moves.union([
  moves.fields({ card: moves.int(0, DECK_SIZE - 1), suit: moves.int(0, 3) }),
  moves.fields({ act: moves.oneOf(['draw', 'pass']) }),
]);
export type Move = MoveOf<typeof move>;
export type Cue =
  | { kind: 'played'; seat: number; card: Card; rank: number; victim: number; left: number }
  | { kind: 'drew'; seat: number }
  | { kind: 'scored'; seat: number; points: number };

export const WILD = 8;
export const DRAW_TWO = 2;
export const SKIP = QUEEN;
export const REVERSE = ACE;

export const isAction = (card: Card): boolean => [DRAW_TWO, SKIP, REVERSE].includes(rankOf(card));
export const winnerOf = ({ hands }: Played): number => hands.findIndex((hand) => hand.length === 0);

export function nextSeat({ turn, direction, lacked }: Played | Seen): number {
  return (turn + direction + lacked.length) % lacked.length;
}

export function playable(table: Played | Seen): Card[] {
  const top = at(table.discards, table.discards.length - 1);
  const hand = 'hand' in table ? table.hand : at(table.hands, table.turn);
  const offered = table.drawn === null ? hand : [table.drawn];
  if (table.owed) return offered.filter((card) => rankOf(card) === DRAW_TWO);
  return offered.filter(
    (card) => rankOf(card) === WILD || suitOf(card) === table.suit || rankOf(card) === rankOf(top),
  );
}

function take(state: Played, seat: number, rng: Rng): Card | undefined {
  if (state.stock.length === 0)
    state.stock = rng.shuffled(state.discards.splice(0, state.discards.length - 1));
  const card = state.stock.pop();
  if (card !== undefined) at(state.hands, seat).push(card);
  return card;
}

function endTurn(state: Played): void {
  state.turn = nextSeat(state);
  state.drawn = null;
}

function discard(state: Played, card: Card, suit: number, { rng, cue }: World<Cue>): void {
  const seat = state.turn;
  const rank = rankOf(card);
  const victim = nextSeat(state);
  state.hands[seat] = at(state.hands, seat).filter((held) => held !== card);
  state.discards.push(card);
  state.suit = suit;
  if (seat === 0) state.played += 1;
  if (rank === REVERSE) state.direction *= -1;
  if (rank === DRAW_TWO && state.owed !== undefined) state.owed += 2;
  else {
    if (rank === DRAW_TWO) range(2).forEach(() => take(state, victim, rng));
    if (isAction(card) && (rank !== REVERSE || state.hands.length === 2)) endTurn(state);
  }
  endTurn(state);
  cue({ kind: 'played', seat, card, rank, victim, left: at(state.hands, seat).length });
}

export function takeTurn(state: Played, wanted: Move, world: World<Cue>): boolean {
  if ('card' in wanted) {
    const { card, suit } = wanted;
    if (!playable(state).includes(card) || (rankOf(card) !== WILD && suit !== suitOf(card)))
      return false;
    discard(state, card, suit, world);
    return true;
  }
  if ((wanted.act === 'draw') !== (state.drawn === null)) return false;
  if (state.owed) {
    range(state.owed).forEach(() => take(state, state.turn, world.rng));
    state.owed = 0;
    world.cue({ kind: 'drew', seat: state.turn });
  } else if (wanted.act === 'draw') {
    state.lacked[state.turn] = state.suit;
    do state.drawn = take(state, state.turn, world.rng) ?? null;
    while (state.drawsUntilFit && state.drawn !== null && playable(state).length === 0);
    world.cue({ kind: 'drew', seat: state.turn });
    if (state.drawn !== null && playable(state).length > 0) return true;
  }
  endTurn(state);
  return true;
}
