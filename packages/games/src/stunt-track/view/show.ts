/** All that moves on a track, and the camera that rides it. */
import {
  type Diorama,
  Group,
  model,
  type Point,
  setPose,
  type Shot,
  Vector3,
} from '@playloft/engine/3d';
import { PI } from '@playloft/engine/rules';
import { markAt, poseOn, type Ribbon } from '../../kits/racing/ribbon';
import { addCar, carOf } from '../../kits/racing/view/cars';
import { sideOf } from '../car';
import { courseOf } from '../course';
import type { Car, CarId, Place } from '../state';
import { buildFairground } from './fairground';
import { DODO, FLAME, STYLES, WING } from './garage';
import { HAMMER, HAMMER_METRES, HOOP } from './props';

export interface Show {
  diorama: Diorama;
  move(car: Car, ghosts: readonly Place[], clock: number, timeMs: number): void;
}

/** Stands in the road's own frame, so it goes upside down when she does. */
export function rideWith(
  ribbon: Ribbon,
  { along, side, height }: Place,
  portrait: boolean,
  rush: number,
): Shot {
  const lift = Math.max(-1.5, 0.85 * height);
  const from = poseOn(
    ribbon,
    along - (portrait ? 8.6 : 10),
    0.88 * side,
    lift + (portrait ? 5.2 : 5),
  );
  const to = poseOn(ribbon, along + (portrait ? 10 : 6), 0.85 * side, lift + 1.7);
  const sight = new Vector3().subVectors(to, from).normalize();
  const level = sight
    .clone()
    .cross(new Vector3(0, 1, 0))
    .normalize();
  const plumb = level.clone().cross(sight);
  const upAt = (metres: number): Point => poseOn(ribbon, metres, 0, 1);
  const up = new Vector3().subVectors(upAt(along - 3), poseOn(ribbon, along - 3));
  return {
    from,
    to,
    degrees: (portrait ? 92 : 88) + 15 * rush,
    roll: Math.atan2(up.dot(level), up.dot(plumb)),
  };
}

export function buildShow(
  stage: Parameters<typeof buildFairground>[0],
  level: number,
  id: CarId,
): Show {
  const { ribbon, props } = courseOf(level);
  const diorama = buildFairground(stage, level);
  const hers = addCar(diorama, STYLES[id]);
  const seat = new Group();
  hers.chassis.add(seat);
  diorama.add(model(DODO), { parent: seat, castsShadow: true });
  const wings = diorama.flock(model(WING), 2, { parent: seat });
  const flame = diorama.flock(model(FLAME), 1, { parent: hers.chassis });
  const shades = diorama.flock(model(carOf({ ...STYLES.tumbler, paint: '#ffe27a' })), 2, {
    finish: 'glassy',
  });
  const hoops = diorama.flock(model(HOOP), 6);
  const hammers = diorama.flock(model(HAMMER), 10, { castsShadow: true });

  return {
    diorama,
    move(car, ghosts, clock, timeMs) {
      const { along, side, height, angle, wheel, speed, rise } = car;
      const isFlying = car.airTicks > 3;
      const isRushing = car.isBurning || car.padTicks > 0;
      setPose(hers.mount, poseOn(ribbon, along, side, height));
      const pitch = isFlying ? (0.6 * rise) / Math.max(20, speed) : isRushing ? 0.05 : 0;
      hers.stand({
        yaw: angle + 0.14 * wheel,
        lock: 0.4 * wheel,
        roll: -0.06 * wheel,
        pitch,
        metres: along,
      });
      setPose(seat, {
        x: -0.2,
        y: 1 + 0.03 * Math.sin(timeMs / 90),
        z: 0,
        roll: 0.25 * wheel,
        yaw: 0.3 * wheel,
      });
      const isThrilled = isFlying || markAt(ribbon, along).paving === 'stunt';
      const flap = isThrilled ? 0.5 + 0.6 * Math.sin(timeMs / 55) : 0.1;
      wings.show(
        [-1, 1].map((way) => ({
          x: 0,
          y: 0.35,
          z: 0.42 * way,
          yaw: way * (isThrilled ? PI / 2 : 0.4),
          pitch: flap,
          scale: isThrilled ? 1.2 : 0.7,
        })),
      );
      flame.show([
        {
          x: -2.25,
          y: 1.2,
          z: 0,
          scale: isRushing ? 1.2 : 0.5,
          stretch: (isRushing ? 2.6 : 1) + 0.4 * Math.sin(timeMs / 25),
        },
      ]);

      // A ghost between her and the camera would only be in the way.
      const inSight = ghosts.filter((ghost) => ghost.along > along + 2);
      shades.show(inSight.map((ghost) => poseOn(ribbon, ghost.along, ghost.side, ghost.height)));
      const near = props.filter((prop) => prop.along > along - 30 && prop.along < along + 420);
      hoops.show(
        near
          .filter(({ kind }) => kind === 'hoop')
          .map((hoop) => ({
            ...poseOn(ribbon, hoop.along, hoop.side, 2.4),
            roll: timeMs / 700,
            scale: 1.15,
          })),
      );
      hammers.show(
        near
          .filter(({ kind }) => kind === 'hammer')
          .map((hammer) => ({
            ...poseOn(ribbon, hammer.along, 0, HAMMER_METRES + 1.3),
            roll: -Math.asin(sideOf(hammer, clock) / HAMMER_METRES),
          })),
      );
    },
  };
}
