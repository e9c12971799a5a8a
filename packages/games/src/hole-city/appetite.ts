/** Where a hole that thinks for itself goes next. */
import { minBy, TAU, type Vec, vec } from '@playloft/engine/rules';
import { canDevour, HEADINGS, type Hole, radiusOf, type State, STILL } from './state';
import { THINGS } from './things';
import { fits, type Lot, lotsNear, placeOf } from './town';

export interface Wits {
  thinkTicks: number;
  /** How far off it notices a hole to flee or to chase. */
  alertMetres: number;
  heedsCraving: boolean;
}

export function headingOf(way: Vec): number {
  return (Math.round((vec.angleOf(way) / TAU) * HEADINGS) + HEADINGS) % HEADINGS;
}

function bestMorsel(
  { craving, ticks }: State,
  hole: Hole,
  lots: readonly Lot[],
  { heedsCraving }: Wits,
): Vec | undefined {
  const radius = radiusOf(hole);
  // Judged from a little ahead, so that it keeps its way rather than dithers.
  const nose = vec.add(hole, vec.scale(hole.velocity, 6));
  let best: { place: Vec; appeal: number } | undefined;
  for (const lot of lots) {
    for (const item of lot.items) {
      if (!fits(item[0], radius) || (item[0] === 'cactus' && heedsCraving)) continue;
      const { worth, flavour } = THINGS[item[0]];
      const place = placeOf(lot, item, ticks + 12);
      const appeal =
        (worth * (heedsCraving && flavour === craving ? 2 : 1)) /
        (1.5 + vec.distance(place, nose)) /
        (item[3] ? 2 : 1);
      if (!best || appeal > best.appeal) best = { place, appeal };
    }
  }
  return best?.place;
}

export function chooseHeading(state: State, hole: Hole, wits: Wits): number {
  const { holes, lots, ticks, metres } = state;
  const gap = (other: Hole): number =>
    vec.distance(hole, other) - Math.max(radiusOf(other), radiusOf(hole));
  const near = holes.filter((other) => other !== hole && gap(other) < wits.alertMetres);
  const threat = minBy(
    near.filter((other) => canDevour(other, hole, ticks + 30)),
    gap,
  );
  if (threat) {
    const inland = vec.scale(vec.subtract({ x: metres / 2, y: metres / 2 }, hole), 1.4 / metres);
    return headingOf(vec.add(vec.normalize(vec.subtract(hole, threat)), inland));
  }
  const prey = near.find(
    (other) => canDevour(hole, other, ticks) && gap(other) < wits.alertMetres / 3,
  );
  const goal =
    prey ??
    bestMorsel(state, hole, lotsNear(lots, hole, 14), wits) ??
    bestMorsel(state, hole, lots, wits);
  return goal ? headingOf(vec.subtract(goal, hole)) : STILL;
}
