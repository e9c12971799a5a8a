/** The cue, the aim line with its ghost ball, and the marks that show what may be done. */
import { at, range, vec } from '@playloft/engine/rules';
import {
  type Camera,
  disc,
  fade,
  line,
  lookIn,
  type Pen,
  placed,
  polygon,
  pulse,
  rect,
} from '@playloft/engine/stage';
import { FULL_POWER } from '../../table/aiming';
import { sight } from '../../table/collisions';
import { drawAimLine } from '../../table/view/aim-line';
import { ballOf, CUE, TABLE } from '../table';
import type { Aim, CueStage } from './aim';
import { CUE_LENGTH, drawCue } from './table-art';

const AIM_STYLE = { color: '#ffffff', onwardColor: '#ffe680', width: 0.65, reach: 34 };

/** In table coordinates. */
export function drawAim({ state }: CueStage, pen: Pen, { cueBall, angle, targets }: Aim): void {
  const shooter = ballOf(CUE, cueBall, at(state.balls, CUE).radius);
  drawAimLine(pen, shooter, sight(shooter, angle, state.balls.slice(1), TABLE), {
    ...AIM_STYLE,
    isFoul: ({ number }) => !targets.includes(number),
  });
}

/** In table coordinates: rings round the balls to hit, and arrows round a cue ball in hand. */
export function drawMarks({ state, timeMs }: CueStage, pen: Pen, aim: Aim): void {
  const { radius } = at(state.balls, CUE);
  const beat = pulse(timeMs, 1300);
  for (const number of aim.isRinged ? aim.targets : []) {
    disc(pen, at(state.balls, number), radius + 1 + 0.5 * beat, {
      stroke: fade('#ffffff', 0.3 + 0.4 * beat),
      width: 0.5,
    });
  }
  for (const quarter of state.inHand ? range(4) : []) {
    const base = radius + 2.5 + beat;
    placed(pen, { ...aim.cueBall, angle: ((quarter + 0.5) * Math.PI) / 2 }, () => {
      polygon(
        pen,
        [
          { x: base, y: -2 },
          { x: base + 2.6, y: 0 },
          { x: base, y: 2 },
        ],
        aim.carrying ? '#ffd23f' : '#ffffff',
      );
    });
  }
}

/** On the stage. A negative power is the follow-through. */
export function drawCueAt(
  stage: CueStage,
  pen: Pen,
  camera: Camera,
  pose: Pick<Aim, 'cueBall' | 'angle' | 'power'>,
): void {
  const tip = vec.subtract(
    pose.cueBall,
    vec.fromAngle(
      pose.angle,
      at(stage.state.balls, CUE).radius + 2 + (26 * pose.power) / FULL_POWER,
    ),
  );
  const { x, y } = camera.toStage(tip);
  const lie = { angle: pose.angle + camera.angle, scale: camera.zoom };
  placed(pen, { ...lie, x: x + 2, y: y + 4 }, () => {
    line(
      pen,
      [
        { x: -1, y: 0 },
        { x: -CUE_LENGTH, y: 0 },
      ],
      fade('#05020f', 0.25),
      2.4,
    );
  });
  const look = lookIn('cue', stage.state.seat === stage.state.party.near ? 0 : 1);
  placed(pen, { ...lie, x, y }, () => {
    if (look) look.paint(pen, rect(-CUE_LENGTH, -CUE_LENGTH / 20, CUE_LENGTH, CUE_LENGTH / 10));
    else stage.cached(pen, 'cue', rect(-CUE_LENGTH - 1, -3, CUE_LENGTH + 2, 6), drawCue);
  });
}
