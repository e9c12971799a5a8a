/** The move to make in the web as she has it. */
import { at, maxBy, minBy, range, sum, vec, type Vec } from '@playloft/engine/rules';
import { unmetIn } from './errands';
import { type Errand, SIDE, type State } from './state';
import { crosses, isSnagged, worstDrop } from './web';

type Web = Pick<State, 'drops' | 'threads' | 'homes' | 'fixed' | 'errands'>;

interface Shift {
  drop: number;
  spot: Vec;
  /** The crossings that it removes. A thread that runs through a drop is one, and so is an unmet errand. */
  gain: number;
}

/** A `pair` gains only with the move that follows it. A `fresh` start is for a knot that no pair loosens. */
export type Advice = Shift & { kind: 'single' | 'pair' | 'fresh'; meets?: Errand };

const SPACING = 20;
const ELBOW_ROOM = 14;
const MOST_OPENINGS = 12;
const SPOTS: readonly Vec[] = range(SIDE / SPACING).flatMap((row) =>
  range(SIDE / SPACING).map((column) => ({
    x: (column + 0.5) * SPACING,
    y: (row + 0.5) * SPACING,
  })),
);

/** The crossings in which a drop has a part. Counting stops soon after `enough`. */
function crossingsAt(web: Web, drop: number, enough = Infinity): number {
  const { drops, threads } = web;
  const own = threads.filter((thread) => thread.includes(drop));
  let count = 0;
  for (const thread of own) {
    for (const other of threads) if (crosses(drops, thread, other)) count += 1;
    if (count >= enough) return count;
  }
  const snags = own.map((thread) => drops.filter((_, one) => isSnagged(drops, thread, one)).length);
  count += unmetIn(web).length;
  return count + sum(snags) + threads.filter((thread) => isSnagged(drops, thread, drop)).length;
}

/** Of the places that gain most, and more than `least`, the nearest to the drops that it is tied to. */
function shiftOf(web: Web, drop: number, least: number): Shift | undefined {
  const { drops, threads } = web;
  const now = crossingsAt(web, drop);
  if (now === 0 || now <= least) return undefined;
  const tied = threads.flatMap((thread) =>
    thread.includes(drop) ? at(drops, sum(thread) - drop) : [],
  );
  const middle = vec.scale(tied.reduce(vec.add, { x: 0, y: 0 }), 1 / Math.max(1, tied.length));
  const spots = SPOTS.filter((spot) =>
    drops.every((one) => vec.distance(one, spot) > ELBOW_ROOM),
  ).toSorted((one, other) => vec.distance(one, middle) - vec.distance(other, middle));
  let best: Shift | undefined;
  for (const spot of spots) {
    const toBeat = best?.gain ?? least;
    const gain = now - crossingsAt({ ...web, drops: drops.with(drop, spot) }, drop, now - toBeat);
    if (gain > toBeat) best = { drop, spot, gain };
  }
  return best;
}

function bestShift(web: Web, loose: readonly number[], least: number): Shift | undefined {
  let best: Shift | undefined;
  for (const drop of loose) best = shiftOf(web, drop, best?.gain ?? least) ?? best;
  return best;
}

function openingOfPair(web: Web, loose: readonly number[]): Shift | undefined {
  return loose
    .flatMap((drop) => shiftOf(web, drop, -Infinity) ?? [])
    .toSorted((one, other) => other.gain - one.gain)
    .slice(0, MOST_OPENINGS)
    .find(({ drop, spot, gain }) =>
      bestShift({ ...web, drops: web.drops.with(drop, spot) }, loose, -gain),
    );
}

/** The web as it was spun, turned or mirrored to be most like hers, unless thorns hold it. */
function nearestHomes({ drops, homes, fixed }: Web): Vec[] {
  const layouts = range(fixed > 0 ? 1 : 8).map((pose) =>
    homes.map((home) => {
      const [x, y] = pose & 4 ? [home.y, home.x] : [home.x, home.y];
      return { x: pose & 1 ? SIDE - x : x, y: pose & 2 ? SIDE - y : y };
    }),
  );
  const gapsIn = (layout: Vec[]): number[] =>
    layout.map((home, drop) => vec.distance(home, at(drops, drop)));
  const settledIn = (layout: Vec[]): number => gapsIn(layout).filter((gap) => gap === 0).length;
  const most = settledIn(maxBy(layouts, settledIn) ?? homes);
  return (
    minBy(
      layouts.filter((layout) => settledIn(layout) === most),
      (layout) => sum(gapsIn(layout)),
    ) ?? homes
  );
}

/** A drop that was given a fresh start is left there, so following the advice never goes round in a circle. */
export function adviceFor(web: Web): Advice | undefined {
  const homes = nearestHomes(web);
  const loose = range(homes.length).filter(
    (drop) => vec.distance(at(homes, drop), at(web.drops, drop)) > 0,
  );
  const single = bestShift(web, loose, 0);
  if (single) {
    const left = unmetIn({ ...web, drops: web.drops.with(single.drop, single.spot) });
    return { ...single, kind: 'single', meets: unmetIn(web).find((one) => !left.includes(one)) };
  }
  const opening = openingOfPair(web, loose);
  if (opening) return { ...opening, kind: 'pair' };
  const drop = worstDrop({ ...web, homes });
  return drop === undefined ? undefined : { kind: 'fresh', drop, spot: at(homes, drop), gain: 0 };
}
