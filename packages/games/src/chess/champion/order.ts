/** The order in which the champion tries moves. The sooner the best one comes, the less she must look at. */
import { valueOf } from '../evaluation';
import { STEPS } from '../plies';
import {
  BISHOP,
  fromOf,
  KING,
  KNIGHT,
  NOWHERE,
  OFF_BOARD,
  PAWN,
  pieceOn,
  type Ply,
  type Position,
  promotionOf,
  RANK,
  toOf,
} from '../position';

export const PROMISE = {
  remembered: 2_000_000,
  capture: 1_000_000,
  killer: 900_000,
  rash: -100_000,
};
const MOST_MERIT = 4096;

/** What has refuted other lines so far. */
export interface Hunches {
  /** By height. */
  killers: Ply[];
  /** By piece and square: how well going there has done. */
  merits: Int32Array;
}

export function createHunches(): Hunches {
  return { killers: [], merits: new Int32Array(128 * (2 * KING + 1)) };
}

export const gainOf = (position: Position, ply: Ply): number =>
  valueOf(pieceOn(position, toOf(ply))) + valueOf(promotionOf(ply));
const meritIndex = (position: Position, ply: Ply): number =>
  128 * (KING + pieceOn(position, fromOf(ply))) + toOf(ply);

function cheapestAttacker({ board }: Position, square: number, side: number): number {
  for (let from = square - side * RANK - 1; from <= square - side * RANK + 1; from += 2)
    if (!(from & OFF_BOARD) && board[from] === side * PAWN) return from;
  for (let kind = KNIGHT; kind <= KING; kind += 1) {
    const steps = STEPS[kind] ?? [];
    for (let way = 0; way < steps.length; way += 1) {
      const step = steps[way] ?? 0;
      let from = square + step;
      if (kind >= BISHOP && kind < KING)
        while (!(from & OFF_BOARD) && board[from] === 0) from += step;
      if (!(from & OFF_BOARD) && board[from] === side * kind) return from;
    }
  }
  return NOWHERE;
}

/** What a capture of so much nets, if both sides go on taking there while it pays. */
function exchange(position: Position, from: number, square: number, gain: number): number {
  const piece = pieceOn(position, from);
  position.board[from] = 0;
  const reply = cheapestAttacker(position, square, -Math.sign(piece));
  const stake = Math.abs(piece) === KING ? PROMISE.capture : valueOf(piece);
  const loss = reply === NOWHERE ? 0 : Math.max(0, exchange(position, reply, square, stake));
  position.board[from] = piece;
  return gain - loss;
}

/** Below zero for a capture that loses more than it takes. */
export function promiseOf(hunches: Hunches, position: Position, ply: Ply, height: number): number {
  const gain = gainOf(position, ply);
  if (gain === 0) {
    if (ply === hunches.killers[height]) return PROMISE.killer;
    return hunches.merits[meritIndex(position, ply)] ?? 0;
  }
  const piece = pieceOn(position, fromOf(ply));
  const isRash =
    valueOf(piece) > gain + 50 && exchange(position, fromOf(ply), toOf(ply), gain) < -50;
  return (isRash ? PROMISE.rash : PROMISE.capture) + gain - Math.abs(piece);
}

/** Brings the most promising of the rest to `index`. Most lists are cut short, so none is sorted. */
export function takeBest(plies: Ply[], promises: number[], index: number): Ply {
  let best = index;
  for (let other = index + 1; other < plies.length; other += 1)
    if ((promises[other] ?? 0) > (promises[best] ?? 0)) best = other;
  const ply = plies[best] ?? 0;
  const promise = promises[best] ?? 0;
  plies[best] = plies[index] ?? 0;
  promises[best] = promises[index] ?? 0;
  promises[index] = promise;
  return ply;
}

interface Refutation {
  ply: Ply;
  /** Those that were tried before it. */
  passedOver: Ply[];
  depth: number;
  height: number;
}

export function learn(
  { killers, merits }: Hunches,
  position: Position,
  { ply, passedOver, depth, height }: Refutation,
): void {
  if (gainOf(position, ply) > 0) return;
  killers[height] = ply;
  const weight = Math.min(MOST_MERIT / 4, 24 * depth * depth);
  for (const tried of [ply, ...passedOver]) {
    if (gainOf(position, tried) > 0) continue;
    const index = meritIndex(position, tried);
    const merit = merits[index] ?? 0;
    merits[index] = merit + (tried === ply ? weight : -weight) - (merit * weight) / MOST_MERIT;
  }
}
