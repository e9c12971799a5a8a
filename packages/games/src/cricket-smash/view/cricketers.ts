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
import { rivalStrip } from '../../kits/cups/view/cast';
import { drawAthlete, type Strip } from '../../kits/sports/view/athlete';
import type { Face } from '../../kits/sports/view/head';
import { type Limb, mixPoses, type Pose, POSES, running } from '../../kits/sports/view/poses';
import { RUN_UP_TICKS } from '../rules';
import type { State } from '../state';

const BLADE = 'M-1.6 0V14L-4.5 17V50Q0 53 4.5 50V17L1.6 14V0z';

/** From behind it shows its vents and neck guard, and the peak and grille as she looks down the pitch. */
function drawHelmet(pen: Pen, { shirt, trim }: Strip, isAway: boolean): void {
  const shell = darken(shirt, 0.3);
  const grille = isAway
    ? 'M13-47L22-46Q24-34 12-31M14-41H22M19-46V-34'
    : 'M-15-44Q-16-28 0-28T15-44M-14-36H14';
  shape(pen, grille, { stroke: '#d8dff0', width: 1.6 });
  if (isAway)
    shape(pen, 'M12-55L27-51L14-47zM-12-41H10V-33Q0-30-12-34z', outlined(darken(shell, 0.3), 1.2));
  shape(
    pen,
    isAway ? 'M-16-42Q-19-66 0-66T16-44Q0-38-16-42z' : 'M-17-47Q-17-67 0-67T17-47Q0-53-17-47z',
    lit(pen, shell, 24, 1.3, xy(0, -52)),
  );
  shape(pen, isAway ? 'M0-65Q-3-54-2-42' : 'M0-66V-52', { stroke: trim, width: 3 });
  shape(pen, 'M-10-58l-1 5M8-58l1 5', { stroke: darken(shell, 0.5), width: 2 });
}

/** In a white coat and a sun hat. */
export function drawUmpire(pen: Pen, pose: Pose): void {
  const coat = {
    ...rivalStrip(4),
    shirt: '#ffffff',
    trim: '#eef1f8',
    shorts: '#23284a',
  };
  drawAthlete(pen, coat, pose, 'stern');
  placed(pen, { y: -pose.hips, angle: pose.lean }, () =>
    shape(pen, 'M-25-50Q0-44 25-50L14-55Q13-68 0-68T-14-55z', outlined('#fff7e6', 1.3)),
  );
}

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
  placed(pen, { y: -pose.hips, angle: pose.lean }, () => drawHelmet(pen, strip, face === 'away'));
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
