/**
 * The champion's search: alpha-beta that remembers positions, tries passing to prove a lead, and
 * looks less deeply at late, quiet moves. It sees about twice as far as the other rivals' does.
 */
import { at } from '@playloft/engine/rules';
import { valueOf } from '../evaluation';
import { keyOf } from '../laws';
import { candidatePlies, copyOf, isAttacked, isInCheck, legalPlies } from '../plies';
import {
  fromOf,
  KING,
  make,
  NOWHERE,
  PAWN,
  pieceOn,
  type Ply,
  type Position,
  promotionOf,
  toOf,
  unmake,
} from '../position';
import { judge } from './judgement';
import { hashAfter, hashOf, type Memory, TURN_KEY } from './memory';

const MATE = 100_000;
const DEEPEST = 40;
const HOPE = 150;

interface Search {
  position: Position;
  nodesLeft: number;
  memory: Memory;
  /** The hashes of the line so far, by height. */
  line: number[];
  /** First moves that would repeat a position of the game. */
  repeats: Ply[];
  killers: Ply[];
  /** By piece and square: how often going there has refuted a line. */
  merits: Int32Array;
  best: { ply: Ply; worth: number };
}

export interface Verdict {
  ply: Ply;
  /** To the side that moves, in hundredths of a pawn. */
  worth: number;
  nodes: number;
}

const gainOf = (position: Position, ply: Ply): number =>
  valueOf(pieceOn(position, toOf(ply))) + valueOf(promotionOf(ply));
const meritIndex = (position: Position, ply: Ply): number =>
  128 * (KING + pieceOn(position, fromOf(ply))) + toOf(ply);

/** A dear piece takes a cheap one that is guarded. */
function isRash(position: Position, ply: Ply): boolean {
  const risked = valueOf(pieceOn(position, fromOf(ply)));
  return risked > gainOf(position, ply) + 50 && isAttacked(position, toOf(ply), -position.side);
}

function promiseOf({ position, killers, merits }: Search, ply: Ply, height: number): number {
  const gain = gainOf(position, ply);
  if (gain === 0)
    return ply === killers[height] ? 900_000 : (merits[meritIndex(position, ply)] ?? 0);
  const order = gain - Math.abs(pieceOn(position, fromOf(ply)));
  return isRash(position, ply) ? order - 1000 : 1_000_000 + order;
}

/** Brings the most promising of the rest to `index`. Most lists are cut short, so none is sorted. */
function takeBest(plies: Ply[], promises: number[], index: number): Ply {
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

/** Follows captures until the position is quiet. */
function settle(search: Search, floor: number, ceiling: number): number {
  const { position } = search;
  search.nodesLeft -= 1;
  const standing = judge(position);
  if (standing >= ceiling) return standing;
  let best = standing;
  const plies = candidatePlies(position, false);
  const promises = plies.map((ply) => promiseOf(search, ply, 0));
  for (let index = 0; index < plies.length && best < ceiling; index += 1) {
    const ply = takeBest(plies, promises, index);
    if ((promises[index] ?? 0) <= 0 || standing + gainOf(position, ply) + HOPE < floor) break;
    const trace = make(position, ply);
    if (!isInCheck(position, -position.side))
      best = Math.max(best, -settle(search, -ceiling, -Math.max(floor, best)));
    unmake(position, ply, trace);
  }
  return best;
}

/** Whether the side to move is so far ahead that it could pass. With only pawns, a pass may help it. */
function canPass(
  search: Search,
  hash: number,
  depth: number,
  height: number,
  ceiling: number,
): boolean {
  const { position } = search;
  const { side, passed, board } = position;
  if (!board.some((piece) => piece * side > PAWN && piece * side < KING)) return false;
  position.side = -side;
  position.passed = NOWHERE;
  const shallower = depth - 3 - (depth >> 2);
  const worth = -negamax(search, hash ^ TURN_KEY, shallower, height + 1, -ceiling, 1 - ceiling);
  position.side = side;
  position.passed = passed;
  return worth >= ceiling;
}

function negamax(
  search: Search,
  hash: number,
  wanted: number,
  height: number,
  floor: number,
  ceiling: number,
): number {
  const { position, memory, line } = search;
  for (let earlier = height - 4; earlier >= 0; earlier -= 2) if (line[earlier] === hash) return 0;
  line[height] = hash;
  const checked = isInCheck(position);
  const depth = checked ? Math.max(1, wanted + 1) : wanted;
  if (depth <= 0 || height > DEEPEST) return settle(search, floor, ceiling);
  search.nodesLeft -= 1;

  const known = memory.get(hash);
  const isScouting = ceiling - floor === 1;
  if (known && isScouting && known.depth >= depth) {
    if (known.least >= ceiling) return known.least;
    if (known.most <= floor) return known.most;
  }
  const standing = isScouting && !checked ? judge(position) : undefined;
  if (standing !== undefined && standing >= ceiling && ceiling > -MATE / 2) {
    if (depth <= 4 && standing - 90 * depth >= ceiling) return ceiling;
    if (depth > 1 && canPass(search, hash, depth, height, ceiling)) return ceiling;
  }
  const isHopeless = standing !== undefined && depth <= 3 && standing + 60 + 90 * depth <= floor;

  const plies = candidatePlies(position);
  const promises = plies.map((ply) =>
    ply === known?.ply ? 2_000_000 : promiseOf(search, ply, height),
  );
  let best = { ply: 0, worth: -MATE };
  let tried = 0;
  for (let index = 0; index < plies.length && best.worth < ceiling; index += 1) {
    const ply = takeBest(plies, promises, index);
    const isQuiet = (promises[index] ?? 0) < 900_000;
    const trace = make(position, ply);
    const isLegal = !isInCheck(position, -position.side);
    const isDull = isLegal && isQuiet && tried > 0 && !checked && !isInCheck(position);
    const isLate = isScouting && depth <= 3 && tried > 3 + 2 * depth * depth;
    if (!isLegal || (isDull && (isHopeless || isLate) && best.worth > -MATE / 2)) {
      unmake(position, ply, trace);
      continue;
    }
    const least = Math.max(floor, best.worth);
    const next = hashAfter(hash, position, ply, trace);
    const cut = isDull && depth > 2 && tried > 2 ? 1 + Number(tried > 7 && isScouting) : 0;
    let worth = least + 1;
    if (tried > 0) worth = -negamax(search, next, depth - 1 - cut, height + 1, -least - 1, -least);
    if (worth > least && (tried === 0 || cut > 0 || !isScouting))
      worth = -negamax(search, next, depth - 1, height + 1, -ceiling, -least);
    unmake(position, ply, trace);
    if (search.nodesLeft < 0) return 0;
    if (height === 0 && search.repeats.includes(ply)) worth = 0;
    tried += 1;
    if (worth > best.worth) best = { ply, worth };
    if (height === 0) search.best = best;
  }
  if (tried === 0) return checked ? height - MATE : 0;
  remember(search, hash, depth, height, best, { floor, ceiling });
  return best.worth;
}

function remember(
  { position, memory, killers, merits }: Search,
  hash: number,
  depth: number,
  height: number,
  { ply, worth }: Search['best'],
  { floor, ceiling }: { floor: number; ceiling: number },
): void {
  if (worth >= ceiling && gainOf(position, ply) === 0) {
    killers[height] = ply;
    merits[meritIndex(position, ply)] = (merits[meritIndex(position, ply)] ?? 0) + depth * depth;
  }
  // A mate's worth depends on the height at which it was found, so only its move is kept.
  const isMate = Math.abs(worth) > MATE / 2;
  memory.set(hash, {
    ply: worth > floor ? ply : (memory.get(hash)?.ply ?? 0),
    depth,
    least: worth > floor && !isMate ? worth : -MATE,
    most: worth < ceiling && !isMate ? worth : MATE,
  });
}

/** The position must have a legal move. `seen` are those that it would be a step towards a draw to repeat. */
export function searchDeeply(original: Position, seen: readonly string[], nodes: number): Verdict {
  const legal = legalPlies(original);
  const repeats = legal.filter((ply) => {
    const after = copyOf(original);
    make(after, ply);
    return seen.includes(keyOf(after));
  });
  const search: Search = {
    position: copyOf(original),
    nodesLeft: nodes,
    memory: new Map(),
    line: [],
    repeats,
    killers: [],
    merits: new Int32Array(128 * (2 * KING + 1)),
    best: { ply: at(legal, 0), worth: 0 },
  };
  // A pass that begins late would not finish its first move.
  for (let depth = 1; depth < DEEPEST && search.nodesLeft > 0.35 * nodes; depth += 1) {
    negamax(search, hashOf(original), depth, 0, -MATE, MATE);
    if (search.best.worth > MATE - depth || (legal.length === 1 && depth > 3)) break;
  }
  return { ...search.best, nodes: nodes - search.nodesLeft };
}
