/** What a stroke does with the ball, and what the spin on the ball does to the stroke. */
import { clone, lerp, type Rng } from '@playloft/engine/rules';
import { giftsOf } from '../kits/cups/entrants';
import {
  type Flight,
  flightOver,
  gravityOf,
  placeAfter,
  rebound,
  ticksToFall,
} from '../kits/cups/flight';
import { missBy } from '../kits/cups/tour';
import type { Rally, State, Stroke } from './state';
import { endOf, NET_HEIGHT } from './table';

export const FULL = 10;
const BOUNCE = 0.82;
/** It is best struck this long after it bounces. */
const RISE_TICKS = 12;
/** A drive any faster than this drags a chopped ball into the net. */
export const SAFE_LIFT = 5;

export function bounce(ball: Flight, { isChop }: Stroke): void {
  rebound(ball, 0, BOUNCE, isChop ? 0.62 : 0.8);
}

export function isSmash({ isHigh }: Rally, { pace, isChop }: Stroke): boolean {
  return isHigh && pace > SAFE_LIFT && !isChop;
}

/** `quality` is from 0 to 1. A fast stroke needs all of it. */
export function launch(
  state: State,
  seat: number,
  stroke: Stroke,
  quality: number,
  rng: Rng,
): void {
  const { ball, rally } = state;
  const { power, touch } = seat === 0 ? giftsOf(state, 0) : { power: 1, touch: 1 };
  const incoming = rally.stroke;
  const isReply = rally.strokes > 0;
  const pace = (stroke.pace / FULL) * (stroke.isChop ? 0.45 : 1);
  const looseness =
    ((0.025 + (rally.isHigh ? 0.03 : 0.13) * pace * pace) *
      (3.2 - 2.6 * quality) *
      (1 + 0.04 * rally.strokes)) /
    touch;
  const drag =
    isReply && incoming.isChop && !stroke.isChop && !rally.isHigh
      ? (0.035 * Math.max(0, stroke.pace - SAFE_LIFT)) / touch
      : 0;
  const isHigh =
    quality < 0.3 ||
    (isReply && stroke.isChop && !incoming.isChop && incoming.pace > SAFE_LIFT + 1);
  const to = {
    x: (0.58 * stroke.aim + (isReply ? 0.16 * incoming.bend : 0)) / FULL + missBy(looseness, rng),
    y: 0,
    z: -endOf(seat) * (lerp(0.7, 1.02, pace) + missBy(1.3 * looseness, rng)),
  };
  const ticks = isSmash(rally, stroke) ? 17 : lerp(54, 23, pace) / power;
  const pull = {
    ...gravityOf(stroke.isChop || isHigh ? 3.4 : lerp(3.8, 11, pace)),
    x: (0.9 * stroke.bend) / FULL / (ticks * ticks),
  };
  const height = NET_HEIGHT + (isHigh ? 0.42 : 0.085) + missBy(0.3 * looseness, rng);
  state.ball = flightOver(ball, to, ticks, pull, height);
  state.ball.velocity.y -= (drag * (1 + rng.next())) / (ticks / 2);

  const future = clone(state.ball);
  const dueTicks = Math.ceil(ticksToFall(future, 0)) + RISE_TICKS;
  bounce(future, stroke);
  const { x, y, z } = placeAfter(future, RISE_TICKS);
  state.rally = {
    striker: seat,
    stroke,
    strokes: rally.strokes + 1,
    ticks: 0,
    dueTicks,
    meeting: { x, y, z },
    hasBounced: false,
    isHigh,
  };
}
