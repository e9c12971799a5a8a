/** A swipe shoots and a touch dives. Keys move an aiming mark, or throw the keeper one way. */
import { clamp, type Vec, vec } from '@playloft/engine/rules';
import type { Pen, View } from '@playloft/engine/stage';
import { createSwipe, type Stroke } from '../../kits/swipe/view/swipe';
import { t } from '../messages';
import { AIM_LIMITS_CM } from '../rules';
import { type Aim, GOAL } from '../shot';
import { ON_THE_SPOT } from './ball';
import { lensFor, type PitchStage } from './layout';

const SHORTEST_SWIPE = 30;
/** The bulge, as a share of a swipe's length, that bends a shot fully. */
const FULL_BULGE = 0.2;
/** In stage units a millisecond. */
const FULL_POWER_SPEED = 1.5;
/** Past this height a swipe climbs more slowly, since an eager flick always runs long. */
const EASED_HEIGHT = 1.7;
const EASING = 0.3;
const KEY_METRES_PER_MS = 0.004;
const KEY_DIVE = { x: 2.7, low: 0.7, high: 1.9 };
/** A dragged dive is logged only when it has moved this far. */
const DIVE_STEP_METRES = 0.2;

export interface Input extends Pick<View, 'press' | 'steer' | 'key'> {
  /** The shot that letting go, or Space, would make. */
  intended(): Aim | undefined;
  drawStroke(this: void, pen: Pen): void;
}

function inCentimetres({ x, y }: Vec): { xCm: number; yCm: number } {
  return {
    xCm: Math.round(clamp(100 * x, -AIM_LIMITS_CM.x, AIM_LIMITS_CM.x)),
    yCm: Math.round(clamp(100 * y, 0, AIM_LIMITS_CM.y)),
  };
}

export function createInput(stage: PitchStage): Input {
  let keyed: Aim | undefined;
  let steeredMs = stage.timeMs;
  let keyDive: Vec | undefined;
  const isKeeping = (): boolean => stage.state.kick.taker === 'away';
  const axis = (less: string, more: string): number =>
    Number(stage.held(more)) - Number(stage.held(less));

  /** A short swipe is carried on to the goal line, along the ground. */
  function shotFor({ from, to, bulge, durationMs }: Stroke): Aim | undefined {
    if (from.y - to.y < SHORTEST_SWIPE) return undefined;
    const lens = lensFor(stage.size);
    const length = vec.distance(from, to);
    const goalLine = lens.project({ ...ON_THE_SPOT, z: GOAL.z }).y;
    const reached = to.y > goalLine ? vec.mix(from, to, (from.y - goalLine) / (from.y - to.y)) : to;
    const { x, y } = lens.unproject(reached, GOAL.z);
    return {
      x,
      y: Math.min(y, EASED_HEIGHT + EASING * (y - EASED_HEIGHT)),
      bend: clamp(bulge / length / FULL_BULGE, -1, 1),
      power: clamp(length / Math.max(1, durationMs) / FULL_POWER_SPEED, 0.3, 1),
    };
  }

  function shoot(shot: Aim): void {
    stage.play({
      kind: 'shoot',
      ...inCentimetres(shot),
      bend: Math.round(100 * shot.bend),
      power: Math.round(100 * shot.power),
    });
  }

  const swipe = createSwipe(stage, (stroke) => {
    const shot = shotFor(stroke);
    keyed = undefined;
    if (shot) shoot(shot);
    else if (!stage.state.kick.shot) stage.nudge(stroke.to, t('Swipe towards the goal'));
  });

  function diveByKeys(): void {
    const side = axis('left', 'right');
    const high = stage.held('up');
    const wanted =
      side !== 0 || high
        ? { x: side * KEY_DIVE.x, y: high ? KEY_DIVE.high : KEY_DIVE.low }
        : undefined;
    if (wanted && (!keyDive || vec.distance(wanted, keyDive) > 0))
      stage.play({ kind: 'dive', ...inCentimetres(wanted) });
    keyDive = wanted;
  }

  function aimByKeys(elapsedMs: number): void {
    const step = KEY_METRES_PER_MS * elapsedMs;
    if (!keyed) return;
    keyed.x = clamp(keyed.x + axis('left', 'right') * step, -GOAL.halfWidth, GOAL.halfWidth);
    keyed.y = clamp(keyed.y + (axis('down', 'up') * step) / 2, 0.2, GOAL.height);
    keyed.bend = clamp(keyed.bend + (axis('KeyQ', 'KeyE') * step) / 2, -1, 1);
  }

  return {
    drawStroke: (pen) => swipe.draw(pen),
    intended() {
      const stroke = swipe.current();
      return stroke ? shotFor(stroke) : keyed;
    },
    press(spot) {
      if (!isKeeping()) return swipe.press(spot);
      let last: Vec | undefined;
      const diveAt = (point: Vec): void => {
        const target = lensFor(stage.size).unproject(point, GOAL.z);
        if (last && vec.distance(last, target) < DIVE_STEP_METRES) return;
        last = target;
        stage.play({ kind: 'dive', ...inCentimetres(target) });
      };
      diveAt(spot);
      return { move: diveAt };
    },
    steer() {
      if (isKeeping()) diveByKeys();
      else if (!stage.state.kick.shot) aimByKeys(stage.timeMs - steeredMs);
      steeredMs = stage.timeMs;
    },
    key({ action, code, repeat }) {
      if (!action && code !== 'KeyQ' && code !== 'KeyE') return false;
      keyed ??= { x: 0, y: 1.2, bend: 0, power: 0.7 };
      if (action === 'confirm' && !repeat) shoot(keyed);
      return true;
    },
  };
}
