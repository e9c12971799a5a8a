/** Lays out islands by building bridges to them, so that there is a way to join them all. */
import { at, minBy, range, type Rng, vec, type Vec } from '@playloft/engine/rules';

export interface Island extends Vec {
  /** How many bridges it has, or null where mist or a landmark hides that. */
  bridges: number | null;
  landmark?: 'lighthouse' | 'castle';
}

/** Two islands in sight of each other, by their numbers. The first is to the left, or above. */
export type Strait = [number, number];

const WAYS: readonly Vec[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];
const TRIES = 400;
const LOOP_ODDS = 0.45;

export function straitsOf(islands: readonly Vec[]): Strait[] {
  return islands.flatMap((from, first) =>
    (['x', 'y'] as const).flatMap((along): Strait[] => {
      const across = along === 'x' ? 'y' : 'x';
      const next = minBy(
        islands.filter((to) => to[across] === from[across] && to[along] > from[along]),
        (to) => to[along],
      );
      return next ? [[first, islands.indexOf(next)]] : [];
    }),
  );
}

export function cross(islands: readonly Vec[], one: Strait, other: Strait): boolean {
  const passes = ([left, right]: Strait, [top, bottom]: Strait): boolean => {
    const { x } = at(islands, top);
    const { y } = at(islands, left);
    return (
      at(islands, left).x < x &&
      x < at(islands, right).x &&
      at(islands, top).y < y &&
      y < at(islands, bottom).y
    );
  };
  return passes(one, other) || passes(other, one);
}

/** The islands, and how many bridges stand in each of their straits. */
export function chartFor(
  size: number,
  count: number,
  rng: Rng,
): { spots: Vec[]; bridges: number[] } {
  const spots: Vec[] = [{ x: rng.int(0, size - 1), y: rng.int(0, size - 1) }];
  const spanned = new Set<number>();
  const built: Strait[] = [];
  const keyOf = ({ x, y }: Vec): number => y * size + x;
  for (let tries = 0; tries < TRIES && spots.length < count; tries += 1) {
    const from = rng.int(0, spots.length - 1);
    const way = rng.pick(WAYS);
    const path = range(rng.int(2, 4)).map((step) =>
      vec.add(at(spots, from), vec.scale(way, step + 1)),
    );
    const end = at(path, path.length - 1);
    const isOpen = (spot: Vec): boolean =>
      !spanned.has(keyOf(spot)) &&
      spots.every((other) => vec.distance(spot, other) > (spot === end ? 1 : 0));
    if (Math.min(end.x, end.y) < 0 || Math.max(end.x, end.y) >= size || !path.every(isOpen))
      continue;
    for (const spot of path) spanned.add(keyOf(spot));
    built.push(way.x + way.y > 0 ? [from, spots.length] : [spots.length, from]);
    spots.push(end);
  }
  const bridges = straitsOf(spots).map((strait) => {
    const isBuilt = built.some(([one, other]) => one === strait[0] && other === strait[1]);
    if (!isBuilt && (!rng.chance(LOOP_ODDS) || built.some((other) => cross(spots, strait, other))))
      return 0;
    built.push(strait);
    return rng.int(1, 2);
  });
  return { spots, bridges };
}
