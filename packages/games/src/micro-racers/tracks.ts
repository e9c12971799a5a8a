/** Twenty-one tracks, which visit the kitchen, the garden and the desk in turn. */
import {
  at,
  createRng,
  lerp,
  once,
  range,
  type Rng,
  sin,
  TAU,
  vec,
  type Vec,
} from '@playloft/engine/rules';
import { bendOver, layRoad, type Place, pointAt, type Road } from '../kits/racing/road';
import { t } from './messages';

export const HALF_WIDTH = 8;
export const LAPS = 2;

export const TRACKS = [
  t('Breakfast Bends'),
  t('Daisy Chain'),
  t('Homework Hill'),
  t('Honey Trap'),
  t('Pebble Path'),
  t('Pencil Point'),
  t('Teatime Tangle'),
  t('Toadstool Turn'),
  t('Ink Blot'),
  t('Spilt Milk'),
  t('Puddle Lane'),
  t('Ruler Run'),
  t('Rolling Oranges'),
  t('Snail’s Pace'),
  t('Lost Marbles'),
  t('Doughnut Dash'),
  t('Windy Corner'),
  t('Desk Fan'),
  t('Midnight Snack'),
  t('Glow-Worm Glade'),
  t('Deadline'),
];

export type FeatureKind = 'block' | 'ramp' | 'sticky' | 'slick' | 'roller' | 'fan';

export const RADII: Record<FeatureKind, number> = {
  block: 1.7,
  ramp: 3.6,
  sticky: 4,
  slick: 4.6,
  roller: 2.3,
  fan: 11,
};
/** The track on which each first appears. */
const FIRST: Record<FeatureKind, number> = {
  ramp: 1,
  block: 2,
  sticky: 4,
  slick: 9,
  roller: 13,
  fan: 17,
};

export interface Feature extends Vec, Place {
  kind: FeatureKind;
  angle: number;
}

export interface Track {
  road: Road;
  features: Feature[];
}

/** Corners that go once round the origin, near and far by turns, so that the track cannot cross itself. */
function cornersOf(level: number, rng: Rng): string {
  const lateness = (level - 1) / (TRACKS.length - 1);
  const count = 2 * (4 + Math.floor((level + 2) / 8));
  const way = level % 2 ? 1 : -1;
  return range(count)
    .map((corner) => {
      const reach =
        corner % 2 && corner > 1 ? rng.range(4.5, lerp(7.5, 6, lateness)) : rng.range(12, 17);
      const { x, y } = vec.fromAngle((way * TAU * (corner + rng.range(-0.2, 0.2))) / count, reach);
      return `${x.toFixed(1)},${y.toFixed(1)}`;
    })
    .join(' ');
}

function layTrack(level: number): Track {
  const rng = createRng(40 + level);
  const road = layRoad(cornersOf(level, rng));
  const known = (Object.keys(FIRST) as FeatureKind[])
    .filter((kind) => FIRST[kind] <= level)
    .reverse();
  const count = 7 + Math.floor(level / 3);
  const features = range(count).map((index): Feature => {
    const along = lerp(60, road.length - 50, index / (count - 1));
    const wanted = index % 3 === 0 ? at(known, 0) : rng.pick(known);
    // A jump in a bend would throw her off the track.
    const kind =
      wanted === 'ramp' && Math.abs(bendOver(road, along, 30)) > 0.012
        ? (known.find((other) => other !== 'ramp') ?? 'block')
        : wanted;
    const side =
      kind === 'roller' ? 0 : rng.pick([-1, 1]) * (kind === 'fan' ? 3 : rng.range(2.5, 5));
    return { kind, along, side, ...pointAt(road, along, side) };
  });
  return { road, features };
}

const LAID = TRACKS.map((_, index) => once(() => layTrack(index + 1)));

export function trackOf(level: number): Track {
  return at(LAID, level - 1)();
}

/** A roller goes from edge to edge. All else stays where it is. */
export function featureAt(road: Road, feature: Feature, ticks: number): Feature {
  if (feature.kind !== 'roller') return feature;
  const side = HALF_WIDTH * sin(ticks / 55 + feature.along);
  return { ...feature, side, ...pointAt(road, feature.along, side) };
}
