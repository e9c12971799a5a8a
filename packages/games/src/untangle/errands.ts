/** Errands are read off the web as it was spun, so one layout always meets them all. */
import { at, maxBy, range, vec, type Vec } from '@playloft/engine/rules';
import type { Errand, State, Thread } from './state';

export const FIRST_LEVEL = { thorn: 6, ladybird: 11, flower: 16, gold: 21, fly: 26 };
/** How near a thread or a drop comes to touch each. */
export const REACH = { ladybird: 12, flower: 15, fly: 9 };

const GOLD_SLACK = 25;
/** Places well inside the web, where a ladybird is in the way. */
const PERCHES: readonly Vec[] = range(81).map((perch) => ({
  x: 70 + 20 * (perch % 9),
  y: 70 + 20 * Math.floor(perch / 9),
}));

function clearanceOf(spot: Vec, drops: readonly Vec[], threads: readonly Thread[]): number {
  const gaps = threads.map(([from, to]) =>
    vec.distance(spot, vec.nearestOnSegment(spot, at(drops, from), at(drops, to))),
  );
  return Math.min(...gaps);
}

function lengthOf([from, to]: Thread, drops: readonly Vec[]): number {
  return vec.distance(at(drops, from), at(drops, to));
}

export function isMet(errand: Errand, drops: readonly Vec[], threads: readonly Thread[]): boolean {
  if (errand.kind === 'gold') return lengthOf(errand.thread, drops) <= errand.longest;
  const { kind, spot } = errand;
  if (kind === 'flower') return drops.some((drop) => vec.distance(drop, spot) <= REACH.flower);
  const isTouched = clearanceOf(spot, drops, threads) <= REACH[kind];
  return kind === 'fly' ? isTouched : !isTouched;
}

export function unmetIn({
  errands,
  drops,
  threads,
}: Pick<State, 'errands' | 'drops' | 'threads'>): Errand[] {
  return errands.filter((errand) => !isMet(errand, drops, threads));
}

export function errandsFor(
  level: number,
  { homes, threads, fixed }: Pick<State, 'homes' | 'threads' | 'fixed'>,
): Errand[] {
  if (level < FIRST_LEVEL.ladybird) return [];
  const loose = threads.filter((thread) => thread.every((drop) => drop > fixed));
  const [shortest, longest] = [at(loose, 0), at(loose, loose.length - 1)];
  const perch = maxBy(PERCHES, (spot) => clearanceOf(spot, homes, threads)) ?? at(PERCHES, 0);
  const errands: Errand[] = [
    { kind: 'ladybird', spot: perch },
    { kind: 'flower', spot: { ...at(homes, fixed) } },
    { kind: 'gold', thread: [...shortest], longest: lengthOf(shortest, homes) + GOLD_SLACK },
    { kind: 'fly', spot: vec.mix(at(homes, longest[0]), at(homes, longest[1]), 0.5) },
  ];
  return errands.filter(
    (errand) => level >= FIRST_LEVEL[errand.kind] && isMet(errand, homes, threads),
  );
}
