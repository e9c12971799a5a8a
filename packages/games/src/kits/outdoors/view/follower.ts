/** A camera that follows a hero from behind. It lags in turns, widens with speed, and can be jolted. */
import type { Point, Shot } from '@playloft/engine/3d';
import { vec, wrapAngle } from '@playloft/engine/rules';
import type { Stage } from '@playloft/engine/stage';
import { chase, flat, raised } from './points';

/** In metres from the hero. */
export interface Framing {
  behind: number;
  above: number;
  /** The camera looks at the ground this far ahead of her. */
  ahead: number;
  degrees: number;
}

export interface FollowerPlan {
  wide: Framing;
  /** An upright screen sees less to the sides. */
  upright: Framing;
  turnLagMs?: number;
  /** The land's height, which the camera never goes under. */
  floorAt?(this: void, point: Point): number;
}

export interface Followed extends Point {
  /** The way that the camera should look. */
  yaw: number;
  /** The rise to the metre of the way ahead. */
  slope?: number;
  /** From 0 to 1: widens the view. */
  rush?: number;
  roll?: number;
}

export interface Follower {
  follow(hero: Followed, elapsedMs: number): Shot;
  jolt(metres: number): void;
  /** The next shot starts afresh, as after she is put back. */
  cut(): void;
}

const RUSH_DEGREES = 16;
const CLEARANCE_METRES = 1.2;
const LOOK_HEIGHT = 1;

export function createFollower(
  stage: Pick<Stage<unknown, unknown>, 'size' | 'calm'>,
  { wide, upright, turnLagMs = 160, floorAt }: FollowerPlan,
): Follower {
  let held: { yaw: number; y: number; slope: number; rush: number; roll: number } | undefined;
  let tremor = 0;

  return {
    jolt: (metres) => void (tremor = Math.max(tremor, metres)),
    cut: () => void (held = undefined),
    follow(hero, elapsedMs) {
      const { yaw, y, slope = 0, rush = 0, roll = 0 } = hero;
      const last = held ?? { yaw, y, slope, rush, roll };
      const now = {
        yaw: chase(last.yaw, last.yaw + wrapAngle(yaw - last.yaw), elapsedMs, turnLagMs),
        y: chase(last.y, y, elapsedMs, 70),
        slope: chase(last.slope, slope, elapsedMs, 240),
        rush: chase(last.rush, rush, elapsedMs, 280),
        roll: chase(last.roll, roll, elapsedMs, 260),
      };
      held = now;
      tremor = stage.calm ? 0 : chase(tremor, 0, elapsedMs, 120);

      const { behind, above, ahead, degrees } = stage.size.portrait ? upright : wide;
      const along = (metres: number, height: number): Point =>
        raised(
          vec.add(flat(hero), vec.fromAngle(now.yaw, metres)),
          now.y + height + metres * now.slope + tremor * (Math.random() * 2 - 1),
        );
      const from = along(-behind, above);
      if (floorAt) from.y = Math.max(from.y, floorAt(from) + CLEARANCE_METRES);
      return {
        from,
        to: along(ahead, LOOK_HEIGHT),
        degrees: degrees + (stage.calm ? 0 : RUSH_DEGREES * now.rush),
        roll: stage.calm ? 0 : now.roll,
      };
    },
  };
}
