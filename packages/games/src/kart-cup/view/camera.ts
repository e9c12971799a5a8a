/** The chase camera. It lags, widens and leans, which is most of the sense of speed. */
import type { Point, Pose, Shot } from '@playloft/engine/3d';
import { clamp, lerp, vec, wrapAngle } from '@playloft/engine/rules';
import { chase, flat, raised } from '../../kits/outdoors/view/points';
import { TOP_SPEED } from '../kart';
import type { Kart } from '../state';
import { type Ground } from './ground';

const BEHIND = { metres: 7.5, height: 3.7, ahead: 7, degrees: 80 };
/** An upright screen sees less to the sides, so the camera stands back and higher. */
const UPRIGHT = { metres: 7, height: 4.3, ahead: 9, degrees: 88 };
const FACING = { metres: 6.6, height: 2.1, ahead: 0, degrees: 72 };
const SPEED_DEGREES = 10;
const BOOST_DEGREES = 15;

export interface Filming {
  kart: Kart;
  pose: Pose;
  /** From 0, behind the kart, to 1, looking it in the face. */
  swing: number;
  portrait: boolean;
  calm: boolean;
  elapsedMs: number;
}

export interface Camera {
  follow(filming: Filming): Shot;
  jolt(metres: number): void;
  /** From 0 to 1, as a boost takes hold. */
  rush(): number;
}

export function createCamera(ground: Ground): Camera {
  let held: { angle: number; air: number; slope: number; roll: number } | undefined;
  let rush = 0;
  let tremor = 0;

  return {
    rush: () => rush,
    jolt: (metres) => void (tremor = Math.max(tremor, metres)),
    follow({ kart, pose, swing, portrait, calm, elapsedMs }) {
      const near = kart.surface === 'cut' ? 'cut' : kart.along;
      const centre = flat(pose);
      const floor = ground.under(centre, near);
      const wanted = kart.travel + 0.6 * wrapAngle(kart.heading - kart.travel);
      const slope = (ground.under(vec.add(centre, vec.fromAngle(wanted, 5)), near) - floor) / 5;
      const isBoosting = kart.timers.boost > 0 || kart.timers.comet > 0;
      held ??= { angle: wanted, air: 0, slope, roll: 0 };
      held.angle = chase(held.angle, held.angle + wrapAngle(wanted - held.angle), elapsedMs, 110);
      held.air = chase(held.air, 0.8 * (pose.y - floor), elapsedMs, 130);
      held.slope = chase(held.slope, slope, elapsedMs, 220);
      held.roll = chase(held.roll, 0.4 * (pose.roll ?? 0) + 0.035 * kart.drift, elapsedMs, 260);
      rush = chase(rush, Number(isBoosting), elapsedMs, isBoosting ? 130 : 420);
      tremor = chase(tremor, 0, elapsedMs, 120);

      const behind = portrait ? UPRIGHT : BEHIND;
      const setting = (name: keyof typeof BEHIND): number =>
        lerp(behind[name], FACING[name], swing);
      const { angle, air, slope: tilt } = held;
      const shake = (): number => (calm ? 0 : (tremor + 0.012 * rush) * (Math.random() * 2 - 1));
      const along = (metres: number, height: number): Point =>
        raised(
          vec.add(centre, vec.fromAngle(angle + 2.55 * swing, metres)),
          floor + air + height + metres * tilt * (1 - swing) + shake(),
        );
      const pace = clamp(kart.speed / TOP_SPEED, 0, 1);
      const widening = calm ? SPEED_DEGREES : SPEED_DEGREES * pace + BOOST_DEGREES * rush;
      return {
        from: along(-setting('metres') + (calm ? 0 : 0.5 * rush), setting('height')),
        to: along(setting('ahead'), 1.25),
        degrees: setting('degrees') + widening * (1 - swing),
        roll: calm ? 0 : held.roll * (1 - swing),
      };
    },
  };
}
