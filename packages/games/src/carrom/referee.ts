/** The laws of carrom: the queen and her cover, fouls and penalties. */
import { at } from '@playloft/engine/rules';
import { bringBack, colorOf, type Kind, type Piece } from './board';

export interface Position {
  coins: Piece[];
  seat: number;
  /** In doubles, the edge to strike from. Partners sit opposite, and share a seat. */
  side?: number;
  /** The seat that covered the queen, once one has. */
  queenOwner: number | null;
  /** The queen is down, and this strike must cover her. */
  covering: boolean;
  /** By seat: penalty pieces still to be paid. */
  owed: number[];
}

export type Call = 'foul' | 'too-early' | 'queen-down' | 'queen-covered' | 'queen-back';

export interface Ruling {
  call: Call | null;
  strikesAgain: boolean;
  winner: number | null;
}

export function pocketed(coins: readonly Piece[], kind: Kind): Piece[] {
  return coins.filter((coin) => coin.kind === kind && coin.pocket !== null);
}

function isCleared(coins: readonly Piece[], seat: number): boolean {
  return coins.every(({ kind, pocket }) => kind !== colorOf(seat) || pocket !== null);
}

/** Returns how many came back, which is fewer than `count` when fewer are down. */
function giveBack(coins: Piece[], kind: Kind, count: number): number {
  const returned = pocketed(coins, kind).slice(0, count);
  for (const coin of returned) bringBack(coins, coin);
  return returned.length;
}

function settleQueen(position: Position, down: readonly Kind[], scored: boolean): Call | null {
  const { coins, seat, covering } = position;
  position.covering = false;
  if (!covering && !down.includes('queen')) return null;
  if (scored) {
    position.queenOwner = seat;
    return 'queen-covered';
  }
  position.covering =
    !covering && !down.includes('striker') && pocketed(coins, colorOf(seat)).length > 0;
  if (position.covering) return 'queen-down';
  giveBack(coins, 'queen', 1);
  return 'queen-back';
}

/** Applies the laws to a strike that pocketed `down`: pieces come back, but the turn is not passed. */
export function judge(position: Position, down: readonly Kind[]): Ruling {
  const { coins, seat, owed } = position;
  const own = down.filter((kind) => kind === colorOf(seat)).length;
  const foul = down.includes('striker');
  const queenCall = settleQueen(position, down, own > 0 && !foul);

  const due = at(owed, seat) + (foul ? own + 1 : 0);
  owed[seat] = due - giveBack(coins, colorOf(seat), due);
  const early = [0, 1].filter((side) => position.queenOwner === null && isCleared(coins, side));
  for (const side of early) giveBack(coins, colorOf(side), 1);

  return {
    call: foul ? 'foul' : early.length > 0 ? 'too-early' : queenCall,
    strikesAgain: !foul && early.length === 0 && (own > 0 || position.covering),
    winner: [seat, 1 - seat].find((side) => isCleared(coins, side)) ?? null,
  };
}
