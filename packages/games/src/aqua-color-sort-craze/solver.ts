/** Finds a way to sort the tubes, and deals only what it can sort. */
import { at, range, type Rng, sum } from '@playloft/engine/rules';
import type { Level } from './levels';
import { isSorted, measuresOf, possiblePours, type Pour, poured, topRun, type Tube } from './tubes';

const MOST_POSITIONS = 1500;

/** Changes of colour, and bottoms that share a colour: each takes a pour to put right. */
export function disorderOf(tubes: readonly Tube[]): number {
  const seams = tubes.map(
    ({ colors }) =>
      colors.filter((color, place) => place > 0 && color !== colors[place - 1]).length,
  );
  const bottoms = tubes.flatMap(({ colors }) => colors.slice(0, 1));
  return sum(seams) + bottoms.length - new Set(bottoms).size;
}

/** Depth first, tidiest pour first. Undefined when there is no way, or none is found in time. */
export function solve(start: readonly Tube[], height: number): Pour[] | undefined {
  const seen = new Set<string>();
  function search(tubes: readonly Tube[]): Pour[] | undefined {
    if (isSorted(tubes, height)) return [];
    const key = tubes
      .map(({ holds, colors }) => `${holds}:${colors.join('')}`)
      .toSorted()
      .join();
    if (seen.has(key) || seen.size > MOST_POSITIONS) return undefined;
    seen.add(key);
    const options = possiblePours(tubes, height).map((pour) => {
      const measures = measuresOf(tubes, pour, height);
      const after = poured(tubes, pour, measures);
      const wasteful =
        at(tubes, pour.to).colors.length === 0 || measures < topRun(at(tubes, pour.from));
      return { pour, after, cost: 2 * disorderOf(after) + Number(wasteful) };
    });
    for (const { pour, after } of options.toSorted((a, b) => a.cost - b.cost)) {
      const rest = search(after);
      if (rest) return [pour, ...rest];
    }
    return undefined;
  }
  return search(start);
}

export function deal(
  { colors, height, spares, thimble }: Level,
  rng: Rng,
): { tubes: Tube[]; solution: Pour[] } {
  for (;;) {
    const measures = rng.shuffled(range(colors * height).map((index) => index % colors));
    const tubes = range(colors + spares).map(() => ({
      holds: height,
      colors: measures.splice(0, height),
    }));
    if (thimble) tubes.push({ holds: 1, colors: [] });
    const mixed = tubes.every((tube) => topRun(tube) < 3);
    const solution = mixed ? solve(tubes, height) : undefined;
    if (solution) return { tubes, solution };
  }
}
