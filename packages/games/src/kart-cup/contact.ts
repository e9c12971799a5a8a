/** What karts run into: fences, each other, and all that lies on the road. */
import { at, clamp, lerp, vec, type Vec, wrapAngle } from '@playloft/engine/rules';
import { type Course, CUT_FENCE, cutPlaceOf, featureAt, type FeatureKind } from './course';
import { DRIVERS } from './drivers';
import { drawItem } from './items';
import { boost, dropDrift, MOST_GEMS, strike } from './kart';
import { around, gapAlong, markAt, placeOf } from '../kits/racing/road';
import { FENCE, KERB } from './widths';
import { type Kart, PLAYER, type Race, type RaceWorld } from './state';

const KART_RADIUS = 1;
/** No kart points further than this from the way ahead, so none is ever lost or stuck. */
const WIDEST_ANGLE = 1.2;
const HARD_KNOCK = 0.22;
/** Pickups are generous, and hazards are small. */
const REACH: Record<FeatureKind, number> = {
  crate: 2,
  gem: 2.3,
  pad: 3,
  block: 1.8,
  roller: 1.9,
  puddle: 2.6,
};
const AWAY_TICKS = { crate: 70, gem: 600, block: 300 };
const PAD_TICKS = 55;
/** A kart this high flies over everything. */
const CLEARS_METRES = 1.6;

function shift(kart: Kart, { x, y }: Vec): void {
  kart.x += x;
  kart.y += y;
}

/** A fence turns a kart along itself, and costs speed by how squarely it was hit. */
function glance(kart: Kart, angle: number, side: number, depth: number, world: RaceWorld): void {
  const outward = Math.sign(side);
  shift(kart, vec.fromAngle(angle - (outward * Math.PI) / 2, depth));
  const impact = wrapAngle(kart.travel - angle) * outward;
  if (impact <= 0) return;
  kart.speed *= 1 - 0.45 * Math.min(1, impact);
  kart.travel = angle - outward * 0.25 * impact;
  kart.heading = angle + 0.4 * wrapAngle(kart.heading - angle) - outward * 0.04;
  if (impact < HARD_KNOCK) return;
  dropDrift(kart);
  world.cue({ kind: 'wall', kart: kart.id });
}

/** Finds where a kart now is, and keeps it between the fences of the road or of the short cut. */
export function keepOnCourse(kart: Kart, { road, cut }: Course, world: RaceWorld): void {
  const onCut = cutPlaceOf(cut, kart);
  const share = onCut.along / cut.length;
  const mouth = share < 0.5 ? cut.from : cut.to;
  const onRoad = placeOf(road, kart, kart.surface === 'cut' ? mouth : kart.along);
  const roadDepth = Math.abs(onRoad.side) - (FENCE - KART_RADIUS);
  const cutDepth =
    share > 0 && share < 1 ? Math.abs(onCut.side) - (CUT_FENCE - KART_RADIUS) : Infinity;
  const isCutting = Math.abs(onRoad.side) > KERB && cutDepth < Math.max(0, roadDepth);

  const angle = isCutting ? cut.angle : markAt(road, onRoad.along).angle;
  const { side } = isCutting ? onCut : onRoad;
  const depth = isCutting ? cutDepth : roadDepth;
  if (depth > 0) glance(kart, angle, side, depth, world);
  kart.heading = angle + clamp(wrapAngle(kart.heading - angle), -WIDEST_ANGLE, WIDEST_ANGLE);

  const along = isCutting ? lerp(cut.from, cut.to, share) : onRoad.along;
  const halfway = (cut.from + cut.to) / 2;
  if (isCutting && kart.along < halfway && along >= halfway)
    world.cue({ kind: 'cut', kart: kart.id });
  kart.metres += gapAlong(road, kart.along, along);
  kart.along = along;
  kart.side = side;
  kart.surface = isCutting ? 'cut' : Math.abs(side) > KERB + 0.6 ? 'verge' : 'road';
}

function isWithin(kart: Kart, other: Vec, reach: number): boolean {
  const dx = kart.x - other.x;
  const dy = kart.y - other.y;
  return dx * dx + dy * dy < reach * reach;
}

export function jostle(karts: readonly Kart[], world: RaceWorld): void {
  for (const one of karts) {
    for (const other of karts) {
      if (other.id <= one.id) continue;
      if (!isWithin(one, other, 2 * KART_RADIUS) || Math.abs(one.air - other.air) > 1) continue;
      const apart = vec.subtract(other, one);
      const overlap = 2 * KART_RADIUS - vec.length(apart);
      const [weight, otherWeight] = [DRIVERS[one.driver].weight, DRIVERS[other.driver].weight];
      const yielding = otherWeight / (weight + otherWeight);
      const push = vec.normalize(apart);
      shift(one, vec.scale(push, -overlap * yielding));
      shift(other, vec.scale(push, overlap * (1 - yielding)));
      // Each is knocked off its line, so that they part rather than grind along.
      const across = Math.sign(vec.cross(vec.fromAngle(one.travel), push));
      one.travel -= across * 0.14 * yielding;
      other.travel += across * 0.14 * (1 - yielding);
      if (one.timers.comet > 0) strike(other, one.id, world);
      if (other.timers.comet > 0) strike(one, other.id, world);
      if (overlap > 0.06) world.cue({ kind: 'bump', kart: one.id, other: other.id });
    }
  }
}

function meet(race: Race, kart: Kart, kind: FeatureKind, index: number, world: RaceWorld): void {
  const { timers } = kart;
  switch (kind) {
    case 'crate':
      race.backAt[index] = race.ticks + AWAY_TICKS.crate;
      if (!kart.item) drawItem(race, kart, world.rng);
      return world.cue({ kind, kart: kart.id });
    case 'gem':
      // Were rivals to take them, there would be none left at the back, where she starts.
      if (kart.id !== PLAYER) return;
      race.backAt[index] = race.ticks + AWAY_TICKS.gem;
      kart.gems = Math.min(MOST_GEMS, kart.gems + 1);
      return world.cue({ kind, kart: kart.id });
    case 'pad':
      if (timers.boost < PAD_TICKS - 15) boost(kart, PAD_TICKS, 'pad', world);
      return;
    case 'puddle':
      timers.mud = 14;
      return;
    case 'block':
      race.backAt[index] = race.ticks + AWAY_TICKS.block;
      if (timers.comet === 0) kart.speed *= 0.5;
      return world.cue({ kind: 'smash', kart: kart.id });
    case 'roller':
      return strike(kart, null, world);
  }
}

export function meetFeatures(
  race: Race,
  { road, features, nearby }: Course,
  world: RaceWorld,
): void {
  for (const kart of race.karts) {
    for (const index of around(nearby, Math.round(kart.along / road.step))) {
      if (kart.air > CLEARS_METRES || at(race.backAt, index) > race.ticks) continue;
      const feature = featureAt(road, at(features, index), race.ticks);
      if (isWithin(kart, feature, REACH[feature.kind]))
        meet(race, kart, feature.kind, index, world);
    }
  }
}
