/** The cue, the aim line with its ghost ball, and the marks that show what may be done. */
import { at, range, type Vec, vec } from '@playloft/engine/rules';
import {
  type Camera,
  disc,
  fade,
  line,
  type Pen,
  placed,
  polygon,
  pulse,
  rect,
} from '@playloft/engine/stage';
import { sight } from '../../kits/table/collisions';
import { FULL_POWER } from '../physics';
import { targetsFor } from '../referee';
import { ballAt, CUE, RADIUS, TABLE } from '../table';
import type { Aim, PoolStage } from './aim';
import { CUE_LENGTH, drawCue } from './table-art';

const GUIDE_LENGTH = 34;
const FOUL_RED = '#ff5d73';

function guide(pen: Pen, points: Vec[], color: string): void {
  line(pen, points, fade('#00222b', 0.4), 1.3);
  line(pen, points, color, 0.65);
}

/** In table coordinates. */
export function drawAimLine({ state }: PoolStage, pen: Pen, { cueBall, angle }: Aim): void {
  const { ghost, contact } = sight(ballAt(CUE, cueBall), angle, state.balls.slice(1), TABLE);
  const heading = vec.fromAngle(angle);
  const hit = contact?.kind === 'disc' ? contact.other : undefined;
  const foul = hit && !targetsFor(state.balls, state.group).includes(hit.number);
  const color = foul ? FOUL_RED : '#ffffff';
  const from = (start: Vec, direction: Vec, length: number): Vec[] => [
    start,
    vec.add(start, vec.scale(direction, length)),
  ];

  guide(pen, from(cueBall, heading, Math.max(0, vec.distance(cueBall, ghost) - RADIUS)), color);
  disc(pen, ghost, RADIUS - 0.3, { fill: fade(color, 0.18), stroke: color, width: 0.6 });
  if (foul) {
    for (const y of [-2, 2])
      line(pen, from(vec.add(ghost, { x: -2, y }), { x: 1, y: -y / 2 }, 4), color, 0.7);
  } else if (hit) {
    const onward = vec.normalize(vec.subtract(hit, ghost));
    const fullness = vec.dot(heading, onward);
    guide(pen, from(hit, onward, RADIUS + 4 + GUIDE_LENGTH * fullness), '#ffe680');
    guide(
      pen,
      from(ghost, vec.subtract(heading, vec.scale(onward, fullness)), GUIDE_LENGTH * 0.6),
      fade(color, 0.75),
    );
  } else if (contact?.kind === 'cushion') {
    const { normal } = contact.cushion;
    const bounced = vec.subtract(heading, vec.scale(normal, 2 * vec.dot(heading, normal)));
    line(pen, from(ghost, bounced, GUIDE_LENGTH * 0.6), fade(color, 0.7), 0.7, [0.1, 2]);
  }
}

/** In table coordinates: rings round the balls to hit, and arrows round a cue ball in hand. */
export function drawMarks({ state, timeMs }: PoolStage, pen: Pen, aim: Aim): void {
  const beat = pulse(timeMs, 1300);
  for (const number of state.group ? targetsFor(state.balls, state.group) : []) {
    disc(pen, at(state.balls, number), RADIUS + 1 + 0.5 * beat, {
      stroke: fade('#ffffff', 0.3 + 0.4 * beat),
      width: 0.5,
    });
  }
  for (const quarter of state.inHand ? range(4) : []) {
    const base = RADIUS + 2.5 + beat;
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
  stage: PoolStage,
  pen: Pen,
  camera: Camera,
  pose: Pick<Aim, 'cueBall' | 'angle' | 'power'>,
): void {
  const tip = vec.subtract(
    pose.cueBall,
    vec.fromAngle(pose.angle, RADIUS + 2 + (26 * pose.power) / FULL_POWER),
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
  placed(pen, { ...lie, x, y }, () =>
    stage.cached(pen, 'cue', rect(-CUE_LENGTH - 1, -3, CUE_LENGTH + 2, 6), drawCue),
  );
}
