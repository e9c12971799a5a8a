/**
 * The computer's thinking: alpha-beta, deepened step by step. A thought is plain JSON and advances
 * a few first moves at a time, so it can be spread over ticks and saved between them.
 */
import { at, type Rng } from '@playloft/engine/rules';
import { evaluate, valueOf } from './evaluation';
import { keyOf } from './laws';
import { candidatePlies, copyOf, isInCheck, legalPlies } from './plies';
import {
  fromOf,
  make,
  pieceOn,
  type Ply,
  type Position,
  promotionOf,
  toOf,
  unmake,
} from './position';

export interface Skill {
  depth: number;
  /** How many captures it follows beyond that depth. */
  exchanges: number;
  /** The most that it misjudges a move by, in hundredths of a pawn. */
  whim: number;
  /** Positions that it may look at for one move. */
  nodes: number;
}

export interface Thought {
  /** The best so far comes first. */
  lines: { ply: Ply; whim: number; repeats: boolean }[];
  depth: number;
  next: number;
  best: number;
  nodes: number;
  done: boolean;
}

interface Search {
  position: Position;
  nodesLeft: number;
  exchanges: number;
  /** By height: the last quiet move that refuted a line. It often refutes the next one too. */
  killers: Ply[];
}

const MATE = 100_000;
const ORDER_SHIFT = 20;
const PLY_MASK = (1 << ORDER_SHIFT) - 1;
/** A capture that gains this much less than is needed cannot matter. */
const HOPE = 150;

/** Big victims of small attackers first. The order rides in the bits above the ply. */
function ordered(position: Position, plies: Ply[], killer: Ply | undefined): Ply[] {
  for (let index = 0; index < plies.length; index += 1) {
    const ply = plies[index] ?? 0;
    const gain = valueOf(pieceOn(position, toOf(ply))) + valueOf(promotionOf(ply));
    const order =
      gain > 0
        ? (gain >> 1) + 10 - Math.abs(pieceOn(position, fromOf(ply)))
        : Number(ply === killer);
    const ranked = (order << ORDER_SHIFT) | ply;
    let place = index;
    for (; place > 0 && (plies[place - 1] ?? 0) >> ORDER_SHIFT < order; place -= 1)
      plies[place] = plies[place - 1] ?? 0;
    plies[place] = ranked;
  }
  return plies;
}

function negamax(
  search: Search,
  depth: number,
  height: number,
  floor: number,
  ceiling: number,
): number {
  const { position } = search;
  search.nodesLeft -= 1;
  const checked = depth > -2 && isInCheck(position);
  const thorough = depth > 0 || checked;
  const standing = thorough ? -MATE : evaluate(position);
  if (standing >= ceiling || search.nodesLeft < 0) return standing;
  if (!thorough && depth <= -search.exchanges) return standing;

  let best = standing;
  for (const ranked of ordered(
    position,
    candidatePlies(position, thorough),
    search.killers[height],
  )) {
    const ply = ranked & PLY_MASK;
    const gain = valueOf(pieceOn(position, toOf(ply))) + valueOf(promotionOf(ply));
    if (!thorough && standing + gain + HOPE < floor) return Math.max(best, standing + gain + HOPE);
    const trace = make(position, ply);
    if (!isInCheck(position, -position.side)) {
      best = Math.max(
        best,
        -negamax(search, depth - 1, height + 1, -ceiling, -Math.max(floor, best)),
      );
    }
    unmake(position, ply, trace);
    if (best < ceiling) continue;
    if (gain === 0) search.killers[height] = ply;
    return best;
  }
  if (best > -MATE) return best;
  return checked ? height - MATE : 0;
}

/** `seen` are the positions that it would be a step towards a draw to repeat. */
export function beginThought(
  position: Position,
  seen: readonly string[],
  skill: Skill,
  rng: Rng,
): Thought {
  const lines = rng.shuffled(legalPlies(position)).map((ply) => {
    const after = copyOf(position);
    make(after, ply);
    return {
      ply,
      whim: rng.int(0, skill.whim),
      repeats: seen.length > 3 && seen.includes(keyOf(after)),
    };
  });
  return { lines, depth: 1, next: 0, best: -2 * MATE, nodes: 0, done: lines.length === 1 };
}

/** Thinks on until about `nodes` more positions have been seen. */
export function think(thought: Thought, original: Position, skill: Skill, nodes = Infinity): void {
  const position = copyOf(original);
  const pauseAt = thought.nodes + nodes;
  const killers: Ply[] = [];
  while (!thought.done && thought.nodes < pauseAt) {
    const line = at(thought.lines, thought.next);
    // The first pass always finishes, so that every move has been looked at.
    const allowed = thought.depth === 1 ? MATE : skill.nodes - thought.nodes;
    const search = { position, nodesLeft: allowed, exchanges: skill.exchanges, killers };
    const trace = make(position, line.ply);
    const reply = line.repeats
      ? 0
      : negamax(search, thought.depth - 1, 1, -2 * MATE, line.whim - thought.best);
    unmake(position, line.ply, trace);
    thought.nodes += allowed - search.nodesLeft;
    thought.done = search.nodesLeft < 0;
    if (thought.done) return;

    if (line.whim - reply > thought.best) {
      thought.best = line.whim - reply;
      thought.lines.unshift(...thought.lines.splice(thought.next, 1));
    }
    thought.next += 1;
    if (thought.next < thought.lines.length) continue;
    thought.done = thought.depth === skill.depth || thought.best > MATE / 2;
    Object.assign(thought, { depth: thought.depth + 1, next: 0, best: -2 * MATE });
  }
}

export function choiceOf({ lines }: Thought): Ply {
  return at(lines, 0).ply;
}
