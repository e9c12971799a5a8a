/** The eight karts in the scene: how they sit, lean and slide, and what they throw up. */
import {
  type Diorama,
  Group,
  type Mesh,
  model,
  paired,
  part,
  type Point,
  type Pose,
  setPose,
  Vector3,
} from '@playloft/engine/3d';
import { at, clamp, lerp, TAU, vec, type Vec, wrapAngle } from '@playloft/engine/rules';
import { easeOut, thereAndBack } from '@playloft/engine/stage';
import { chase, raised } from '../../kits/outdoors/view/points';
import type { DriverId } from '../drivers';
import { SPIN_TICKS, tierOf } from '../kart';
import { type Kart, PLAYER } from '../state';
import { CAST, headOf, kartOf, NECK } from './cast';
import { type Ground } from './ground';
import { addSkids } from './skids';
import type { Theme } from './theme';

export const TIER_COLORS = ['#f3efe6', '#3fc8ff', '#ffa01f', '#e05bff'];
const RAINBOW = ['#ff5d5d', '#ffd23f', '#5fe07a', '#3fc8ff', '#e05bff'];
const SEEN_METRES = 150;
/** A rival nearer than this to the camera would fill the screen. */
const TOO_NEAR_METRES = 6.2;
const SPARKING_METRES = 45;
const SPARK_EVERY_MS = 22;
const HOP_MS = 240;
const TRICK_MS = 480;

interface Rig {
  group: Group;
  head: Mesh;
  /** These follow the state smoothly. */
  slide: number;
  size: number;
  driftMs: number;
  trickMs: number;
}

export interface Racers {
  /** Puts each kart between its last two ticks. */
  move(before: readonly Kart[], karts: readonly Kart[], blend: number, elapsedMs: number): Pose[];
  /** Stands a kart somewhere, or else hides it. */
  park(id: number, pose: Pose | undefined, timeMs: number): void;
  /** Once the camera is placed: hides what it should not see, and adds flames, bubbles and sparks. */
  dress(karts: readonly Kart[], poses: readonly Pose[], eye: Point, elapsedMs: number): void;
}

/** Eases a value towards its goal at the same pace at any frame rate. */
function seat(ground: Ground, kart: Kart, point: Vec, yaw: number, air: number): Pose {
  const near = kart.surface === 'cut' ? 'cut' : kart.along;
  const height = ground.under(point, near);
  const riseTo = (angle: number): number =>
    ground.under(vec.add(point, vec.fromAngle(angle)), near) - height;
  const leap = kart.isFlying ? clamp(kart.rise * 0.035, -0.25, 0.25) : air > 0 ? 0.18 : 0;
  return {
    ...raised(point, height + air),
    yaw,
    pitch: riseTo(yaw) + leap,
    roll: -riseTo(yaw + TAU / 4),
  };
}

export function addRacers(
  diorama: Diorama,
  ground: Ground,
  theme: Theme,
  drivers: readonly DriverId[],
): Racers {
  const rigs = drivers.map((driver, id): Rig => {
    const group = new Group();
    const look = { finish: 'glossy', castsShadow: true, parent: group } as const;
    diorama.scene.add(group);
    diorama.add(model(kartOf(CAST[driver])), look);
    const head = diorama.add(model(headOf(CAST[driver], id === PLAYER)), look);
    head.position.set(...NECK);
    return { group, head, slide: 0, size: 1, driftMs: HOP_MS, trickMs: 0 };
  });
  const jet = paired(
    part('cone', '#ff7a1a', [0.46, 1, 0.46], [-0.55, 0.1, 0.25], {
      turn: [0, 0, TAU / 4 - 0.25],
      glow: 1,
    }),
    part('pebble', '#ffe45e', [0.6, 0.46, 0.46], [-0.08, 0, 0.25], { glow: 1 }),
  );
  const flames = diorama.flock(model(jet), drivers.length);
  const bubble = model([part('ball', '#8fe8ff', 3.5, [0, 0.9, 0], { glow: 0.5 })]);
  const bubbles = diorama.flock(bubble, drivers.length, { finish: 'glassy' });
  const skids = addSkids(diorama, ground, theme);
  let sparkMs = 0;

  const spot = (id: number, x: number, y: number, z: number): Point =>
    at(rigs, id).group.localToWorld(new Vector3(x, y, z));

  function moveOne(was: Kart, kart: Kart, blend: number, elapsedMs: number): Pose {
    const rig = at(rigs, kart.id);
    const { timers, drift, wheel } = kart;
    rig.slide = chase(rig.slide, drift * 0.42 + wheel * 0.13, elapsedMs, 90);
    rig.size = chase(rig.size, timers.shrunk > 0 ? 0.55 : 1, elapsedMs, 120);
    rig.driftMs = drift === 0 ? 0 : rig.driftMs + elapsedMs;
    rig.trickMs = kart.tricked ? rig.trickMs + elapsedMs : 0;

    const spun = timers.spin > 0 ? 1 - (timers.spin - blend) / SPIN_TICKS : 0;
    const heading = was.heading + wrapAngle(kart.heading - was.heading) * blend;
    const yaw = heading + rig.slide + 2 * TAU * easeOut(spun);
    const pose = seat(ground, kart, vec.mix(was, kart, blend), yaw, lerp(was.air, kart.air, blend));
    const rattle = kart.surface === 'road' ? 0.012 : 0.05;
    const hop =
      0.42 * thereAndBack(Math.min(1, rig.driftMs / HOP_MS)) + thereAndBack(Math.min(1, 2 * spun));
    const trick = TAU * easeOut(Math.min(1, rig.trickMs / TRICK_MS));
    setPose(rig.group, {
      ...pose,
      y: pose.y + hop + rattle * Math.sin(kart.metres * 2.3) + 0.9 * (1 - Math.cos(trick)),
      pitch: (pose.pitch ?? 0) + (timers.boost > 0 ? 0.06 : 0),
      roll: (pose.roll ?? 0) - 0.2 * rig.slide + trick,
      scale: rig.size,
    });
    rig.head.rotation.set(0.55 * rig.slide, -0.9 * rig.slide, 0);
    return pose;
  }

  function throwSparks(kart: Kart): void {
    const { id, drift, timers, speed } = kart;
    const carried = (share: number, rise: number): Point =>
      raised(vec.fromAngle(kart.travel, speed * share), rise);
    if (timers.comet > 0) {
      const color = at(RAINBOW, Math.floor(Math.random() * RAINBOW.length));
      diorama.emit(
        {
          at: spot(id, 0, 1, 0),
          color,
          size: 0.45,
          lifeMs: 400,
          velocity: carried(0.75, 1),
          spread: 5,
        },
        2,
      );
    }
    if (timers.boost > 0) {
      const ember = {
        at: spot(id, -2, 0.7, 0),
        color: '#ffc233',
        size: 0.1,
        stretch: 6,
        lifeMs: 200,
      };
      diorama.emit({ ...ember, velocity: carried(0.75, 0.5), spread: 2.2 }, 2);
    }
    if (kart.isFlying || speed < 6) return;
    const tier = tierOf(kart);
    const dust =
      timers.mud > 0
        ? theme.hazard
        : { road: undefined, verge: theme.verge, cut: theme.dirt }[kart.surface];
    for (const side of [-0.85, 0.85]) {
      const tyre = spot(id, -1.05, 0.15, side);
      if (drift !== 0 && tier > 0) {
        const spark = {
          at: tyre,
          color: at(TIER_COLORS, tier),
          size: 0.07 + 0.02 * tier,
          stretch: 5,
          lifeMs: 260,
        };
        diorama.emit(
          { ...spark, velocity: carried(0.8, 3), spread: 2.6, gravity: 16 },
          id === PLAYER ? 4 : 1,
        );
      } else if (dust || drift !== 0) {
        const puff = { at: tyre, color: dust ?? at(TIER_COLORS, 0), size: 0.28, lifeMs: 260 };
        diorama.emit({ ...puff, velocity: carried(0.72, 1.6), spread: 1 });
      }
    }
  }

  return {
    move: (before, karts, blend, elapsedMs) =>
      karts.map((kart) => moveOne(before[kart.id] ?? kart, kart, blend, elapsedMs)),
    park(id, pose, timeMs) {
      const { group, head } = at(rigs, id);
      group.visible = pose !== undefined;
      if (pose) setPose(group, pose);
      head.rotation.set(0.18 * Math.sin(timeMs / 260 + id), 0, 0.1);
    },
    dress(karts, poses, eye, elapsedMs) {
      const gapTo = ({ id }: Kart): number => at(rigs, id).group.position.distanceTo(eye);
      for (const kart of karts) {
        at(rigs, kart.id).group.visible =
          kart.id === PLAYER || (gapTo(kart) > TOO_NEAR_METRES && gapTo(kart) < SEEN_METRES);
      }
      const seen = karts.filter(({ id }) => at(rigs, id).group.visible);
      flames.show(
        seen
          .filter(({ timers }) => timers.boost > 0 || timers.comet > 0)
          .map(({ id }) => ({
            ...at(poses, id),
            ...spot(id, -1.6, 0.56, 0),
            scale: 0.7 + 0.3 * Math.random(),
          })),
      );
      bubbles.show(seen.filter(({ hasBubble }) => hasBubble).map(({ id }) => at(poses, id)));
      const sliding = seen.filter(
        (kart) => kart.drift !== 0 && kart.air === 0 && gapTo(kart) < SPARKING_METRES,
      );
      skids(
        sliding.flatMap((kart) =>
          [-1, 1].map((side) => ({ kart, side, at: spot(kart.id, -0.72, 0, 0.82 * side) })),
        ),
      );
      sparkMs += elapsedMs;
      if (sparkMs < SPARK_EVERY_MS) return;
      sparkMs %= SPARK_EVERY_MS;
      seen.filter((kart) => gapTo(kart) < SPARKING_METRES).forEach(throwSparks);
    },
  };
}
