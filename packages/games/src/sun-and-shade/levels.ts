import { range } from '@playloft/engine/rules';
import plans from './levels.json';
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
