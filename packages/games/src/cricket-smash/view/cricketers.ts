import { lerp, PI, type Vec } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  type Pen,
  placed,
  progress,
  rect,
  shape,
  sphere,
  xy,
} from '@playloft/engine/stage';
import { lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { drawAthlete, type Strip } from '../../kits/sports/view/athlete';
import type { Face } from '../../kits/sports/view/head';
import { type Limb, mixPoses, type Pose, POSES, running } from '../../kits/sports/view/poses';
import { RUN_UP_TICKS } from '../rules';
import type { State } from '../state';

const BLADE = 'M-1.6 0V14L-4.5 17V50Q0 53 4.5 50V17L1.6 14V0z';

/** `swing` runs from 0 in her backlift to 1 at the end of the follow-through. */
export function drawBatter(pen: Pen, strip: Strip, swing: number, face: Face): void {
  const hands = xy(17 + 12 * Math.sin(swing * PI) - 12 * swing, lerp(-6, -36, swing * swing));
  const reach = (side: number): Limb => [
    (side * hands.x - 11) / 2 + 4,
    (hands.y + 25) / 2 + 6,
    side * hands.x - 11,
    hands.y + 25,
  ];
  const pose: Pose = { ...POSES.spreading, lean: 0.2 - 0.4 * swing, arms: [reach(-1), reach(1)] };
  placed(pen, { y: -pose.hips, angle: pose.lean }, () =>
    placed(pen, { ...hands, angle: lerp(-0.5, -3.9, swing) + 1.1 * Math.sin(swing * PI) }, () => {
      shape(pen, BLADE, outlined('#f6d89a', 1.3));
      box(pen, rect(-3, 21, 6, 11), 1.5, '#e8352e');
    }),
  );
  drawAthlete(pen, { ...strip, gloves: '#ffffff' }, pose, face);
  mirrored(pen, () =>
    placed(pen, { x: 15.5, y: -14, angle: -0.16 }, () =>
      box(pen, rect(-5.5, -12, 11, 22), 4, outlined('#f7f3ea', 1.2)),
    ),
  );
  placed(pen, { y: -pose.hips, angle: pose.lean }, () =>
    shape(
      pen,
      face === 'away'
        ? 'M-16-38Q-19-66 0-66T16-38Q0-33-16-38z'
        : 'M-17-47Q-17-67 0-67T17-47Q0-53-17-47z',
      lit(pen, darken(strip.shirt, 0.3), 24, 1.3, xy(0, -52)),
    ),
  );
}

export function bowlerPose({ step, stepTicks }: State): Pose {
  if (step === 'delivery')
    return mixPoses(POSES.followingThrough, POSES.crouching, progress(stepTicks, 10, 20));
  if (step !== 'run-up') return POSES.standing;
  return mixPoses(
    running(stepTicks / 3),
    POSES.stretching,
    progress(stepTicks, RUN_UP_TICKS - 12, 9),
  );
}

export function drawCricketBall(pen: Pen, centre: Vec, radius: number): void {
  disc(pen, centre, radius * 1.2, '#ffffffa0');
  sphere(pen, centre, radius, '#e0202e');
  placed(pen, { ...centre, scale: radius, angle: 0.4 }, () =>
    shape(pen, 'M0-1Q.5 0 0 1', { stroke: '#ffe9d0', width: 0.16, dash: [0.12, 0.2] }),
  );
}
