/** Pouring. A tube lists its colours from the bottom up. */
import { at } from '@playloft/engine/rules';

export interface Tube {
  holds: number;
  colors: number[];
}

export interface Pour {
  from: number;
  to: number;
}

/** The measures of one colour at the top. */
export function topRun({ colors }: Tube): number {
  return colors.length - 1 - colors.findLastIndex((color) => color !== colors.at(-1));
}

export function isFinished(tube: Tube, height: number): boolean {
  return topRun(tube) === height;
}

export function isSorted(tubes: readonly Tube[], height: number): boolean {
  return tubes.every((tube) => tube.colors.length === 0 || isFinished(tube, height));
}

/** How many measures a pour moves. None means that it cannot be made. */
export function measuresOf(tubes: readonly Tube[], { from, to }: Pour, height: number): number {
  const [source, goal] = [tubes[from], tubes[to]];
  if (!source || !goal || from === to || isFinished(source, height)) return 0;
  const matches = goal.colors.length === 0 || goal.colors.at(-1) === source.colors.at(-1);
  return matches ? Math.min(topRun(source), goal.holds - goal.colors.length) : 0;
}

export function poured(tubes: readonly Tube[], { from, to }: Pour, measures: number): Tube[] {
  const [source, goal] = [at(tubes, from), at(tubes, to)];
  return tubes
    .with(from, { ...source, colors: source.colors.slice(0, -measures) })
    .with(to, { ...goal, colors: [...goal.colors, ...source.colors.slice(-measures)] });
}

export function possiblePours(tubes: readonly Tube[], height: number): Pour[] {
  const pours: Pour[] = [];
  for (const from of tubes.keys()) {
    for (const to of tubes.keys())
      if (measuresOf(tubes, { from, to }, height) > 0) pours.push({ from, to });
  }
  return pours;
}
