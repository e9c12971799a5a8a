/** What lies, rolls or flies on the road. */
import { type Diorama, model, paired, type Part, part, type Pose } from '@playloft/engine/3d';
import { at, clamp } from '@playloft/engine/rules';
import { darken, easeBack, lighten } from '@playloft/engine/stage';
import { raised } from '../../kits/outdoors/view/points';
import { type Feature, featureAt, hillAt } from '../course';
import { markAt } from '../../kits/racing/road';
import type { Race } from '../state';
import { type Ground } from './ground';
import type { Theme } from './theme';

const QUARTER = Math.PI / 2;
const GROW_TICKS = 18;
const MOST_ITEMS = 10;

const CRATE = [
  part('box', '#8f4dff', 1.35, [0, 0, 0], { glow: 0.55 }),
  part('box', '#ffe14a', [1.4, 1.4, 0.3], [0, 0, 0], { glow: 0.8 }),
  part('box', '#ffe14a', [0.3, 1.4, 1.4], [0, 0, 0], { glow: 0.8 }),
  ...paired(
    part('gem', '#ffe14a', [0.4, 0.5, 0.8], [0, 0.86, 0.3], { turn: [-0.5, 0, 0], glow: 0.8 }),
  ),
];
const GEM = [part('gem', '#2ff0c0', [1.1, 1.5, 1.1], [0, 0, 0], { glow: 0.5 })];
const BARREL = [
  part('drum', '#ff6a1f', [1.7, 1.9, 1.7], [0, 0.95, 0], { glow: 0.25 }),
  ...[0.55, 1.35].map((y) => part('drum', '#ffffff', [1.76, 0.3, 1.76], [0, y, 0], { glow: 0.5 })),
];
const HONEY = [
  part('pebble', '#ffb300', [3, 0.35, 2.7], [0, 0.08, 0], { glow: 0.6 }),
  part('pebble', '#c9702a', [1.1, 1.15, 1.1], [0, 0.6, 0]),
  part('drum', '#ffd23f', [0.8, 0.25, 0.8], [0, 1.12, 0], { glow: 0.6 }),
];
const ROCKET = [
  part('drum', '#ffffff', [0.7, 1.4, 0.7], [0, 0, 0], { turn: [0, 0, QUARTER], glow: 0.4 }),
  part('cone', '#f2384a', [0.74, 0.8, 0.74], [1.1, 0, 0], { turn: [0, 0, -QUARTER], glow: 0.4 }),
  part('box', '#f2384a', [0.5, 0.1, 1.5], [-0.5, 0, 0]),
  part('box', '#f2384a', [0.5, 1.5, 0.1], [-0.5, 0, 0]),
  part('gem', '#ffc233', [1.8, 0.7, 0.7], [-1.1, 0, 0], { glow: 1 }),
];

const roller = (color: string): Part[] => [
  part('boulder', color, 2.7, [0, 0, 0], { glow: 0.25 }),
  part('rock', darken(color, 0.4), 2.62),
];
const puddle = (color: string): Part[] => [
  part('pebble', color, [5.4, 0.3, 4.6], [0, 0.03, 0], { glow: 0.3 }),
  part('pebble', lighten(color, 0.2), [2.6, 0.36, 2], [0.5, 0.06, 0.4], { glow: 0.3 }),
];

/** Returns the function that moves them all. `ticks` may lie between two ticks. */
export function addPickups(
  diorama: Diorama,
  ground: Ground,
  theme: Theme,
): (race: Race, ticks: number, timeMs: number) => void {
  const { road, features, track } = ground.course;
  const models = {
    crate: CRATE,
    gem: GEM,
    block: BARREL,
    roller: roller(theme.hazard),
    puddle: puddle(theme.hazard),
  };
  const flocks = Object.entries(models).map(([kind, parts]) => {
    const indexes = [...features.keys()].filter((index) => at(features, index).kind === kind);
    const look = { finish: 'glossy', castsShadow: kind !== 'puddle' } as const;
    return { indexes, flock: diorama.flock(model(parts), indexes.length, look) };
  });
  const honeys = diorama.flock(model(HONEY), MOST_ITEMS, { finish: 'glossy' });
  const rockets = diorama.flock(model(ROCKET), MOST_ITEMS, { finish: 'glossy' });

  function resting(thing: Pick<Feature, 'x' | 'y' | 'along' | 'side'>): Pose {
    const { along, side } = thing;
    const yaw = markAt(road, along).angle;
    if (ground.gapToCut(thing) < 4) return { ...raised(thing, hillAt(track, thing)), yaw };
    const centre = ground.on(along, side);
    const pitch = ground.on(along + 1, side).y - centre.y;
    return { ...centre, yaw, pitch, roll: centre.y - ground.on(along, side + 1).y };
  }
  const still = features.map(resting);

  function poseOf(index: number, ticks: number, timeMs: number): Pose {
    const feature = at(features, index);
    const pose = at(still, index);
    if (feature.kind === 'roller') {
      const { along, side } = featureAt(road, feature, ticks);
      return { ...ground.on(along, side, 1.3), yaw: pose.yaw, roll: side / 1.3 };
    }
    if (feature.kind !== 'crate' && feature.kind !== 'gem') return pose;
    const phase = timeMs / 420 + index;
    return {
      ...pose,
      y: pose.y + 1.25 + 0.18 * Math.sin(phase),
      yaw: phase,
      roll: feature.kind === 'crate' ? 0.3 : 0,
    };
  }

  return (race, ticks, timeMs) => {
    for (const { indexes, flock } of flocks) {
      const present = indexes.filter((index) => at(race.backAt, index) <= race.ticks);
      flock.show(
        present.map((index) => {
          const backAt = at(race.backAt, index);
          const grown = backAt < 0 ? 1 : clamp((ticks - backAt) / GROW_TICKS, 0.05, 1);
          return { ...poseOf(index, ticks, timeMs), scale: easeBack(grown) };
        }),
      );
    }
    honeys.show(race.honeys.map(resting));
    rockets.show(
      race.rockets.map(({ along, side }) => {
        const centre = ground.on(along, side, 1);
        diorama.emit({ at: centre, color: '#ffffff', size: 0.5, lifeMs: 300, spread: 1 });
        return { ...centre, yaw: markAt(road, along).angle, roll: timeMs / 90 };
      }),
    );
  };
}
