import { range } from '@playloft/engine/rules';

/** The most levels from one that brings something new to the next that does, or to the end. */
export function longestLull(
  levels: number,
  elementsAt: (level: number) => readonly unknown[],
): number {
  const seen = new Set<unknown>();
  let [latest, longest] = [1, 0];
  for (const level of range(levels).map((index) => index + 1)) {
    const before = seen.size;
    for (const element of elementsAt(level)) seen.add(element);
    if (seen.size > before) latest = level;
    longest = Math.max(longest, level + 1 - latest);
  }
  return longest;
}
