/** Looking ahead in a game for two: alpha-beta, deeper and deeper, until a count of positions is spent. */
import { at, type Rng } from '@playloft/engine/rules';

/** A position that is changed in place and put back, with its moves as numbers. */
export interface Searchable {
  /** The side to move, which may be the one that has just moved. */
  readonly side: number;
  /** Likely good ones first. None means that the game is over. */
  plies(): number[];
  /** The plies that must be tried before a position is judged, such as captures. */
  sharpPlies?(): number[];
  make(ply: number): void;
  unmake(): void;
  /** For the side to move. */
  value(): number;
  /** The same when there is no ply left. A win is `VICTORY` or more. */
  finalValue(): number;
}

export interface Skill {
  depth: number;
  /** It begins no deeper search once it has looked at a third of these. */
  positions: number;
  /** The most that it misjudges a move by. */
  whim: number;
}

export interface Finding {
  ply: number;
  value: number;
}

export const VICTORY = 100_000;
const MOST_SHARP_PLIES = 4;

export function search(
  position: Searchable,
  skill: Skill,
  rng: Rng,
  choices = position.plies(),
): Finding {
  /** By distance from the root, the last ply that refuted a line. */
  const killers: number[] = [];
  let left = skill.positions;
  let mayStop = false;

  function valueAfter(
    ply: number,
    depth: number,
    height: number,
    floor: number,
    ceiling: number,
  ): number {
    const { side } = position;
    position.make(ply);
    const value =
      position.side === side
        ? valueOf(depth - 1, height + 1, floor, ceiling)
        : -valueOf(depth - 1, height + 1, -ceiling, -floor);
    position.unmake();
    return value;
  }

  function valueOf(depth: number, height: number, floor: number, ceiling: number): number {
    left -= 1;
    let best = depth > 0 ? -Infinity : position.value();
    if (best >= ceiling || depth <= -MOST_SHARP_PLIES) return best;
    const plies = depth > 0 ? position.plies() : (position.sharpPlies?.() ?? []);
    if (plies.length === 0) {
      if (depth <= 0) return best;
      // A nearer win is better, and a farther loss.
      const final = position.finalValue();
      return final - Math.sign(final) * height;
    }
    const killer = depth > 0 ? plies.indexOf(killers[height] ?? -1) : -1;
    if (killer > 1) plies.splice(1, 0, ...plies.splice(killer, 1));
    for (const ply of plies) {
      best = Math.max(best, valueAfter(ply, depth, height, Math.max(floor, best), ceiling));
      if (best >= ceiling) killers[height] = ply;
      if (best >= ceiling || (mayStop && left <= 0)) break;
    }
    return best;
  }

  const roots = choices.map((ply) => ({ ply, fancy: rng.int(0, skill.whim), value: -Infinity }));
  let found: Finding = { ply: at(choices, 0), value: 0 };
  for (let depth = 1; depth <= skill.depth; depth += 1) {
    let best = -Infinity;
    for (const root of roots) {
      const value = valueAfter(root.ply, depth, 0, best - root.fancy, Infinity);
      if (mayStop && left <= 0) return found;
      root.value = value + root.fancy;
      if (root.value > best) [best, found] = [root.value, { ply: root.ply, value }];
    }
    // The first pass always finishes, so that there is a move to give.
    mayStop = true;
    if (roots.length === 1 || left < (2 * skill.positions) / 3) break;
    roots.sort((one, other) => other.value - one.value);
  }
  return found;
}

/** How many lines of play are this long, for tests against published counts. */
export function countLines(position: Searchable, depth: number): number {
  const plies = position.plies();
  if (depth === 1) return plies.length;
  let lines = 0;
  for (const ply of plies) {
    position.make(ply);
    lines += countLines(position, depth - 1);
    position.unmake();
  }
  return lines;
}
