/** The course, with the phoenix in the midst of it. */
import { clamp, lerp, range, type Vec } from '@playloft/engine/rules';
import {
  easeOut,
  glow,
  ORIGIN,
  type Pen,
  placed,
  progress,
  pulse,
  rays,
  type Rect,
  star,
  xy,
} from '@playloft/engine/stage';
import { type Hoop, poseOf } from '../course';
import { formOf, SUNBIRD } from '../state';
import type { FlightStage } from './camera';
import { drawHoopHalf } from './hoops';
import { PALETTE } from './palette';
import { drawPhoenix } from './phoenix';
import { drawThing } from './things';

/** Nothing on the course reaches further than this from its middle. */
const WIDEST = 120;
const TRAIL_STEP = 9;

export interface Moment {
  ball: Vec;
  tick: number;
  sight: Rect;
  /** When the wings last beat. */
  flapMs: number;
}

export function drawHoop(
  stage: FlightStage,
  pen: Pen,
  hoop: Hoop,
  tick: number,
  near: boolean,
): void {
  const { centre, angle } = poseOf(hoop, tick);
  placed(pen, { ...centre, angle }, () => drawHoopHalf(pen, hoop, near, stage.timeMs));
}

function drawFlier(stage: FlightStage, pen: Pen, { ball, flapMs }: Moment): void {
  const { state, timeMs, tweens } = stage;
  const growth = tweens.value('growth', formOf(state), { durationMs: 450 });
  const angle = tweens.chase('pitch', clamp(state.velocity.y / 11, -0.4, 0.7), 60);
  const beat = state.flying ? easeOut(progress(timeMs, flapMs, 380)) : pulse(timeMs, 600);
  if (state.perch) {
    glow(pen, ball, 46, PALETTE.flame, 0.9);
    return placed(pen, { ...ball, angle: timeMs / 150 }, () =>
      star(pen, ORIGIN, 16, '#fffbe0', { points: 4, waist: 0.3 }),
    );
  }
  placed(pen, { x: ball.x, y: ball.y + (state.flying ? 0 : 6 * beat), angle }, () => {
    for (const ember of range(Math.round(2 * growth)))
      glow(pen, xy(-TRAIL_STEP * ember, 0), 22 + 8 * growth - 4 * ember, PALETTE.flame, 0.35);
    if (formOf(state) === SUNBIRD)
      placed(pen, { angle: timeMs / 900 }, () => rays(pen, ORIGIN, 70, '#fff3b8', 10));
    const dazed = state.mishap !== null;
    drawPhoenix(pen, {
      bird: stage.state.bird,
      growth,
      wing: lerp(-1, 0.35, beat),
      sway: timeMs / 160,
      dazed,
    });
  });
}

export function drawFlight(stage: FlightStage, pen: Pen, moment: Moment): void {
  const { state, tweens } = stage;
  const { sight, tick } = moment;
  const shows = ({ x }: Vec): boolean => x > sight.x - WIDEST && x < sight.x + sight.width + WIDEST;
  const drawHalves = (near: boolean): void =>
    state.hoops.filter(shows).forEach((hoop, index) => {
      const opacity = tweens.value(`hoop ${hoop.x}`, index === 0 ? 1 : 0.7);
      placed(pen, { opacity }, () => drawHoop(stage, pen, hoop, tick, near));
    });
  for (const thing of state.things.filter(shows)) drawThing(stage, pen, thing, tick);
  drawHalves(false);
  drawFlier(stage, pen, moment);
  drawHalves(true);
}
