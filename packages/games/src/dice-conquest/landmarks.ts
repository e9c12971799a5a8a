/** What stands on an island's lands. A new kind comes with every fifth island. */
import { at, range, type Rng } from '@playloft/engine/rules';
import { type Arrivals, knownBy } from '../kits/arcade/arrivals';
import type { Land, Landmark } from './state';

export const LANDMARKS: Arrivals<Landmark> = [
  ['lighthouse', 4],
  ['fort', 9],
  ['harbour', 14],
  ['cannon', 19],
  ['treasure', 24],
  ['marsh', 28],
];

/** Two of a kind: lighthouses, the newest kind, and in turn one of the others. */
export function landmarksOn(level: number): Landmark[] {
  const known = knownBy(LANDMARKS, level);
  const kinds = [known[0], known.at(-1), known[level % known.length]];
  return [...new Set(kinds)].flatMap((kind) => (kind ? [kind, kind] : []));
}

/** The two of a kind do not touch, if that can be helped. A ferry makes neighbours of the harbours. */
export function raiseLandmarks(lands: readonly Land[], level: number, rng: Rng): void {
  const order = rng.shuffled(range(lands.length));
  for (const kind of landmarksOn(level)) {
    const twin = lands.findIndex(({ landmark }) => landmark === kind);
    const bare = order.filter((land) => at(lands, land).landmark === null);
    const site = bare.find((land) => !at(lands, land).borders.includes(twin)) ?? at(bare, 0);
    at(lands, site).landmark = kind;
    if (kind !== 'harbour' || twin < 0 || at(lands, site).borders.includes(twin)) continue;
    at(lands, site).borders.push(twin);
    at(lands, twin).borders.push(site);
  }
}
