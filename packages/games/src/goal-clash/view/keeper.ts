/** The keeper bounces on his line, dives, lands, and gets up to gloat or to mourn. */
import { lerp, vec } from '@playloft/engine/rules';
import {
  easeIn,
  easeInOut,
  ORIGIN,
  type Pen,
  placed,
  progress,
  pulse,
  shadow,
} from '@playloft/engine/stage';
import { drawBody, type Strip, UNITS_A_METRE } from '../../kits/sports/view/athlete';
import { mixPoses, POSES } from '../../kits/sports/view/poses';
import type { Lens } from '../../kits/perspective/view/lens';
import { bodyDirectionOf, type Keeper, stretchOf } from '../keeper';
import { arrivalTickOf } from '../kick';
import { GOAL } from '../shot';
import type { Kick } from '../state';

const ARM_METRES = 1.25;
const LYING_METRES = 0.25;

export interface Moment {
  kick: Kick;
  /** Into the kick, with the fraction since the last tick. */
  ticks: number;
  timeMs: number;
}

export function drawKeeper(
  pen: Pen,
  lens: Lens,
  moment: Moment,
  keeper: Keeper,
  strip: Strip,
): void {
  const { kick, ticks, timeMs } = moment;
  const since = kick.result ? ticks - arrivalTickOf(kick) : 0;
  const beaten = kick.result === 'goal';
  const landed = easeIn(progress(since, 4, 18));
  const risen = easeInOut(progress(since, 42, 18));
  const stretch = stretchOf(keeper);
  const direction = bodyDirectionOf(keeper);

  const ready = mixPoses(
    POSES.crouching,
    POSES.spreading,
    pulse(timeMs, 760) * (kick.shot ? 0.3 : 1),
  );
  const after = beaten
    ? POSES.slumped
    : mixPoses(POSES.spreading, POSES.cheering, pulse(timeMs, 440));
  const pose = mixPoses(mixPoses(ready, POSES.stretching, stretch), after, risen);
  const upright = pose.hips / UNITS_A_METRE;
  const stood = { x: keeper.stance + 0.12 * Math.sin(timeMs / 380), y: upright };
  const hips = vec.mix(
    stood,
    vec.subtract(keeper.gloves, vec.scale(direction, ARM_METRES)),
    stretch,
  );
  const lean = stretch * Math.atan2(direction.x, direction.y);
  const sprawls = Math.abs(lean) > 0.6;
  const angle = lerp(lean, sprawls ? 1.5 * Math.sign(lean) : 0, landed) * (1 - risen);
  const flying = Math.max(hips.y, LYING_METRES, upright * Math.cos(lean));
  const fallen = lerp(flying, sprawls ? LYING_METRES : upright, landed);
  const height = lerp(fallen, upright + (beaten ? 0 : 0.3 * pulse(timeMs, 440)), risen);
  const face = kick.result ? (beaten ? 'glum' : 'glad') : 'stern';

  lens.at(pen, { x: hips.x, y: 0, z: GOAL.z }, () => {
    shadow(pen, ORIGIN, 0.6 + 0.5 * stretch * (1 - risen), 0.13, 0.5);
    placed(pen, { y: -height, angle, scale: 1 / UNITS_A_METRE }, () =>
      drawBody(pen, strip, pose, face),
    );
  });
}
