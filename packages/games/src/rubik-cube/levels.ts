import { at, range, type Rng } from '@playloft/engine/rules';
import type { Turn } from './cube';
import { t } from './messages';

export interface Level {
  size: number;
  /** Turns in the scramble. */
  depth: number;
  /** The turns that still earn three stars. */
  par: number;
}

/** Beyond this depth nobody retraces a scramble, so par is what a good method takes. */
export const RETRACEABLE = 7;
const METHOD_TURNS = { 2: 30, 3: 80 };

function level(size: 2 | 3, depth: number): Level {
  return { size, depth, par: depth <= RETRACEABLE ? depth + 2 : METHOD_TURNS[size] };
}

export const LEVELS: readonly Level[] = [
  ...[3, 3].map((depth) => level(3, depth)),
  ...[3, 3].map((depth) => level(2, depth)),
  ...[3, 4, 4].map((depth) => level(3, depth)),
  ...[4, 4].map((depth) => level(2, depth)),
  ...[5, 5].map((depth) => level(3, depth)),
  ...[5, 6].map((depth) => level(2, depth)),
  ...[6, 7].map((depth) => level(3, depth)),
  ...[7, 14].map((depth) => level(2, depth)),
  ...[10, 15, 25].map((depth) => level(3, depth)),
];

export function nameOf({ size, depth }: Level): string {
  const full = depth >= (size === 2 ? 14 : 25);
  return full
    ? t('{size}×{size}, full scramble', { size })
    : t('{size}×{size}, {turns, plural, one {# turn} other {# turns}}', { size, turns: depth });
}

export function levelOf({ level: number }: { level: number }): Level {
  return at(LEVELS, number - 1);
}

/** Outer faces only, and never the same axis twice running, so that no turn undoes another. */
export function scrambleFor({ size, depth }: Level, rng: Rng): Turn[] {
  let axis = rng.int(0, 2);
  return range(depth).map(() => {
    axis = (axis + rng.int(1, 2)) % 3;
    // A short scramble keeps to the three faces in view, and to quarter turns.
    const layer = depth <= 4 || rng.chance(0.5) ? size - 1 : 0;
    return { axis, layer, quarters: rng.pick(depth <= 4 ? [1, 3] : [1, 2, 3]) };
  });
}
