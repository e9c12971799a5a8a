import { range } from '@playloft/engine/rules';
import plans from './levels.json' with { type: 'json' };
import type { Court, Position } from './state';

export const LEVELS: readonly (Court & Position & { par: number })[] = plans;

/** Quarter turns, which keep the sundials turning the same way. */
export function turned(plan: Court & Position, turns: number): Court & Position {
  const { size, ground, friends, urns, sun } = plan;
  if (turns === 0) return { size, ground, friends: [...friends], urns: [...urns], sun };
  const onward = (cell: number): number =>
    (cell % size) * size + size - 1 - Math.floor(cell / size);
  const cells = range(size * size).toSorted((a, b) => onward(a) - onward(b));
  return turned(
    {
      size,
      ground: cells.map((cell) => ground.charAt(cell)).join(''),
      friends: friends.map(onward),
      urns: urns.map(onward),
      sun: (sun + 1) % 4,
    },
    turns - 1,
  );
}

/** Across the diagonal. A court with a sundial stays, since its sun would turn the other way. */
export function mirrored(plan: Court & Position): Court & Position {
  const { size, ground, friends, urns, sun } = plan;
  if (/[de]/.test(ground)) return plan;
  const across = (cell: number): number => (cell % size) * size + Math.floor(cell / size);
  return {
    size,
    ground: range(size * size)
      .map((cell) => ground.charAt(across(cell)))
      .join(''),
    friends: friends.map(across),
    urns: urns.map(across),
    sun: sun ^ 1,
  };
}
