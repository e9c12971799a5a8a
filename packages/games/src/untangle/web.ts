import { at, clone, maxBy, range, type Rng, TAU, vec, type Vec } from '@playloft/engine/rules';
import { errandsFor, FIRST_LEVEL } from './errands';
import { SIDE, type State, type Thread } from './state';

export const LEVEL_COUNT = 30;

/** A thread that passes this near to another drop is caught on it, so a heap of drops is no answer. */
const SNAG = 5;
const CLEARANCE = 13;
const MOST_THREADS_A_DROP = 5;
/** More drops than this lie on two rings, so that a finger can tell them apart. */
const MOST_ON_A_RING = 20;

function sideOf(from: Vec, to: Vec, point: Vec): number {
  return Math.sign((to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x));
}

export function crosses(drops: readonly Vec[], one: Thread, other: Thread): boolean {
  const [a, b, c, d] = [
    at(drops, one[0]),
    at(drops, one[1]),
    at(drops, other[0]),
    at(drops, other[1]),
  ];
  return sideOf(a, b, c) * sideOf(a, b, d) < 0 && sideOf(c, d, a) * sideOf(c, d, b) < 0;
}

function grazes(drops: readonly Vec[], thread: Thread, margin: number): boolean {
  const [from, to] = [at(drops, thread[0]), at(drops, thread[1])];
  if (vec.distance(from, to) < margin) return true;
  return drops.some(
    (drop, index) =>
      !thread.includes(index) && vec.distance(drop, vec.nearestOnSegment(drop, from, to)) < margin,
  );
}

export function isSnagged(drops: readonly Vec[], thread: Thread, drop: number): boolean {
  const [spot, from, to] = [at(drops, drop), at(drops, thread[0]), at(drops, thread[1])];
  return !thread.includes(drop) && vec.distance(spot, vec.nearestOnSegment(spot, from, to)) < SNAG;
}

export function tangledIn(drops: readonly Vec[], threads: readonly Thread[]): Thread[] {
  return threads.filter(
    (thread) =>
      grazes(drops, thread, SNAG) || threads.some((other) => crosses(drops, thread, other)),
  );
}

/** The shortest threads come first. */
function spin(homes: readonly Vec[]): Thread[] {
  const pairs = homes.flatMap((_, one) => range(one).map((other): Thread => [other, one]));
  const lengthOf = ([one, other]: Thread): number => vec.distance(at(homes, one), at(homes, other));
  const threads: Thread[] = [];
  for (const pair of pairs.toSorted((one, other) => lengthOf(one) - lengthOf(other))) {
    const hasRoom = pair.every(
      (drop) => threads.filter((thread) => thread.includes(drop)).length < MOST_THREADS_A_DROP,
    );
    if (
      hasRoom &&
      !grazes(homes, pair, CLEARANCE) &&
      !threads.some((other) => crosses(homes, pair, other))
    )
      threads.push(pair);
  }
  return threads;
}

/** It is spun untangled, and its loose drops are then set round a ring in another order. */
export function webFor(
  level: number,
  rng: Rng,
): Pick<State, 'drops' | 'threads' | 'homes' | 'fixed' | 'errands'> {
  const count = 6 + level;
  const fixed = level < FIRST_LEVEL.thorn ? 0 : 1 + (level % 3);
  const homes: Vec[] = [];
  while (homes.length < count) {
    const spots = range(8).map(() => ({ x: rng.int(10, SIDE - 10), y: rng.int(10, SIDE - 10) }));
    homes.push(
      maxBy(spots, (spot) => Math.min(SIDE, ...homes.map((home) => vec.distance(home, spot)))) ??
        at(spots, 0),
    );
  }
  // The thorns are the innermost, where the ring does not hide them.
  const middle = { x: SIDE / 2, y: SIDE / 2 };
  homes.sort((one, other) => vec.distance(one, middle) - vec.distance(other, middle));
  const threads = spin(homes);
  const ring = range(count - fixed).map((place) => {
    const isInner = count - fixed > MOST_ON_A_RING && place % 2 === 1;
    const { x, y } = vec.fromAngle((place * TAU) / (count - fixed), (isInner ? 0.38 : 0.48) * SIDE);
    return { x: Math.round(SIDE / 2 + x), y: Math.round(SIDE / 2 + y) };
  });
  const shuffles = range(8).map(() => clone([...homes.slice(0, fixed), ...rng.shuffled(ring)]));
  return {
    homes,
    threads,
    fixed,
    errands: errandsFor(level, { homes, threads, fixed }),
    drops: maxBy(shuffles, (drops) => tangledIn(drops, threads).length) ?? homes,
  };
}

/** Of the drops that are away from home, the one with the most tangled threads. */
export function worstDrop({
  drops,
  homes,
  threads,
}: Pick<State, 'drops' | 'homes' | 'threads'>): number | undefined {
  const tangled = tangledIn(drops, threads);
  const strays = range(drops.length).filter(
    (drop) => vec.distance(at(drops, drop), at(homes, drop)) > 0,
  );
  return maxBy(strays, (drop) => tangled.filter((thread) => thread.includes(drop)).length);
}
