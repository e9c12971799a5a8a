/** A swipe's direction is the aim and its length the strength. Keys set the two in turn. */
import { clamp, type Vec, vec } from '@playloft/engine/rules';
import type { Pen, Size, View } from '@playloft/engine/stage';
import { createSwipe, type Stroke } from '../../kits/swipe/view/swipe';
import { FULL_POWER, HANDS, RIM_HEIGHT } from '../court';
import type { Attempt } from '../attempt';
import { t } from '../messages';
import { type Move, WIDEST_AIM_CM } from '../rules';
import { type CourtStage, lensFor } from './layout';

const SHORTEST_SWIPE = 24;
/** The perfect swipe, as a share of the stage's height. */
const PERFECT_SWIPE = 0.38;
const KEY_AIM_CM_PER_MS = 0.16;
const CHARGE_MS = 700;

export interface Input extends Pick<View, 'press' | 'steer'> {
  /** The throw that letting go would make. */
  intended(): Move | undefined;
  drawStroke(this: void, pen: Pen): void;
}

function rounded(aimCm: number, strength: number): Move {
  return {
    aimCm: Math.round(clamp(aimCm, -WIDEST_AIM_CM, WIDEST_AIM_CM)),
    power: Math.round(FULL_POWER * clamp(strength - 1, -1, 1)),
  };
}

/** The swipe is carried over to the ball, wherever it began, and followed up to the rim's height. */
function throwFor(size: Size, { round }: Attempt, { from, to }: Stroke): Move | undefined {
  const swipe = vec.subtract(to, from);
  if (-swipe.y < SHORTEST_SWIPE) return undefined;
  const lens = lensFor(size);
  const ball = lens.project(HANDS);
  const rim = lens.project({ x: 0, y: RIM_HEIGHT, z: round.distance });
  const reached = vec.add(ball, vec.scale(swipe, (rim.y - ball.y) / swipe.y));
  return rounded(
    100 * lens.unproject(reached, round.distance).x,
    -swipe.y / (PERFECT_SWIPE * size.height),
  );
}

export function perfectSwipe(size: Size, { round, hoopX }: Attempt): Vec[] {
  const lens = lensFor(size);
  const ball = lens.project(HANDS);
  const rim = lens.project({ x: hoopX, y: RIM_HEIGHT, z: round.distance });
  return [ball, vec.mix(ball, rim, (PERFECT_SWIPE * size.height) / (ball.y - rim.y))];
}

export function createInput(stage: CourtStage): Input {
  let keyed: { aimCm: number; chargedMs: number } | undefined;
  let steeredMs = stage.timeMs;
  const swipe = createSwipe(stage, (stroke) => {
    const move = throwFor(stage.size, stage.state.attempt, stroke);
    keyed = undefined;
    if (move) stage.attempt(move, stroke.to);
    else stage.nudge(stroke.to, t('Swipe up'));
  });

  return {
    press: swipe.press,
    drawStroke: (pen) => swipe.draw(pen),
    intended() {
      const stroke = swipe.current();
      if (stroke) return throwFor(stage.size, stage.state.attempt, stroke);
      return keyed && rounded(keyed.aimCm, keyed.chargedMs > 0 ? keyed.chargedMs / CHARGE_MS : 1);
    },
    steer() {
      const elapsedMs = stage.timeMs - steeredMs;
      const turn = Number(stage.held('right')) - Number(stage.held('left'));
      const charging = stage.held('confirm');
      steeredMs = stage.timeMs;
      if (turn !== 0 || charging) keyed ??= { aimCm: 0, chargedMs: 0 };
      if (!keyed) return;
      keyed.aimCm = clamp(
        keyed.aimCm + turn * KEY_AIM_CM_PER_MS * elapsedMs,
        -WIDEST_AIM_CM,
        WIDEST_AIM_CM,
      );
      if (!charging && keyed.chargedMs > 0)
        stage.play(rounded(keyed.aimCm, keyed.chargedMs / CHARGE_MS));
      keyed.chargedMs = charging ? keyed.chargedMs + elapsedMs : 0;
    },
  };
}
