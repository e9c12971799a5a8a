/** The town, the holes, and what is falling into them. */
import { createDiorama, type Diorama, model, part, type Pose } from '@playloft/engine/3d';
import { at, lerp, type Vec, vec } from '@playloft/engine/rules';
import type { Size, Underlay } from '@playloft/engine/stage';
import { cheering, running } from '../../kits/figures/view/stances';
import { type Actor, createTroupe } from '../../kits/figures/view/troupe';
import { raised } from '../../kits/outdoors/view/points';
import { LEVELS_A_SEASON } from '../levels';
import { PLAYER, type State } from '../state';
import { type Kind, THINGS } from '../things';
import { fits, lotsNear, placeOf } from '../town';
import { layGround, SEASONS } from './ground';
import { digHoles, MOUTH_COLORS, RIVALS } from './holes';
import { MODELS, WALKER } from './models';

/** A hole as it is drawn. */
export interface Maw extends Vec {
  radius: number;
}

export interface Scene {
  diorama: Diorama;
  colors: string[];
  drop(kind: Kind, from: Vec & { angle: number }, hole: number, ageMs?: number): void;
  show(state: State, maws: readonly Maw[], ticks: number, elapsedMs: number): void;
}

interface Fall {
  kind: Kind;
  hole: number;
  from: Vec & { angle: number };
  /** From the hole's middle, so that it falls with a hole that moves on. */
  offset?: Vec;
  ageMs: number;
}

const MOST_OF_A_KIND = 130;
const MOST_WALKERS = 36;
const fallMs = (kind: Kind): number => 480 + 170 * THINGS[kind].size;

/** A pose that leans towards a point. */
function leaning(pose: Pose, towards: Vec, angle: number): Pose {
  const way = vec.rotate(vec.normalize(towards), -(pose.yaw ?? 0));
  return { ...pose, pitch: -angle * way.x, roll: angle * way.y };
}

function poseOfFall(fall: Fall, maw: Maw): Pose {
  const offset = (fall.offset ??= vec.subtract(fall.from, maw));
  const share = fall.ageMs / fallMs(fall.kind);
  const { size } = THINGS[fall.kind];
  const spot = vec.add(maw, vec.scale(offset, Math.max(0.1, 1 - 1.5 * share)));
  const pose = {
    ...raised(spot, -(3 + 5 * size) * share * share),
    yaw: fall.from.angle,
    scale: MODELS[fall.kind][1] * lerp(1, 0.45, share),
  };
  return leaning(pose, vec.scale(offset, -1), share * (size > 2.8 ? 0.5 : 2));
}

export function createScene(stage: { size: Size; underlay?: Underlay }, start: State): Scene {
  const season = at(SEASONS, Math.floor((start.level - 1) / LEVELS_A_SEASON));
  const diorama = createDiorama(stage, season.weather);
  const colors = [MOUTH_COLORS[start.mouth], ...RIVALS.map(({ color }) => color)].slice(
    0,
    start.holes.length,
  );
  layGround(diorama, start, season);
  const showHoles = digHoles(diorama, colors);
  const flocks = Object.entries(THINGS).map(([kind, { size }]) => ({
    kind,
    flock: diorama.flock(model(MODELS[kind as Kind][0]), MOST_OF_A_KIND, {
      castsShadow: size > 0.8,
    }),
  }));
  const walkers = createTroupe(diorama, WALKER, MOST_WALKERS, {});
  const gems = diorama.flock(
    model([part('gem', '#ffd21f', [0.6, 0.9, 0.6], [0, 0, 0], { glow: 0.7 })]),
    120,
  );
  let falls: Fall[] = [];

  return {
    diorama,
    colors,
    drop: (kind, from, hole, ageMs = 0) => void falls.push({ kind, from, hole, ageMs }),
    show({ lots, craving }, maws, ticks, elapsedMs) {
      const own = at(maws, PLAYER);
      const poses = new Map<string, Pose[]>(flocks.map(({ kind }) => [kind, []]));
      const [people, craved]: [Actor[], Pose[]] = [[], []];
      const centre = { x: own.x + 6, y: own.y };
      const sight = lotsNear(lots, centre, 24 + 4.5 * own.radius).sort(
        (one, other) => vec.distance(one, centre) - vec.distance(other, centre),
      );
      for (const lot of sight) {
        for (const item of lot.items) {
          const [kind] = item;
          const { size, flavour } = THINGS[kind];
          const place = placeOf(lot, item, ticks);
          const pose = { ...raised(place, 0), yaw: place.angle, scale: MODELS[kind][1] };
          const under = maws.find(
            (maw) =>
              maw.radius > 0 &&
              vec.distance(maw, place) < maw.radius + (kind === 'walker' ? 4 : size / 2),
          );
          if (flavour === craving && fits(kind, own.radius))
            craved.push({
              ...raised(
                place,
                (kind === 'lamp' ? 3.7 : 1.2 + 2.6 * size) + 0.15 * Math.sin(ticks / 9),
              ),
              yaw: ticks / 20,
              scale: 0.8 + size / 2,
            });
          if (kind === 'walker')
            people.push({
              ...pose,
              stance: under ? cheering(ticks * 30) : running(ticks / 8 + item[1] * 9, 0.55),
            });
          else
            poses
              .get(kind)
              ?.push(
                under
                  ? leaning(
                      pose,
                      vec.subtract(under, place),
                      (0.1 + 0.05 * Math.sin(ticks / 3)) / Math.max(1, size),
                    )
                  : pose,
              );
        }
      }
      for (const fall of falls) fall.ageMs += elapsedMs;
      falls = falls.filter(
        ({ kind, ageMs, hole }) => ageMs < fallMs(kind) && at(maws, hole).radius > 0,
      );
      for (const fall of falls)
        poses.get(fall.kind)?.unshift(poseOfFall(fall, at(maws, fall.hole)));
      for (const { kind, flock } of flocks) flock.show(poses.get(kind) ?? []);
      walkers.show(people);
      gems.show(craved);
      showHoles(
        maws.map((maw) =>
          maw.radius > 0.05 ? { ...raised(maw, 0), scale: maw.radius } : undefined,
        ),
      );
    },
  };
}
