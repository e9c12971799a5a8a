/** The ball at any moment of a kick, between ticks too. */
import { range, TICKS_PER_SECOND } from '@playloft/engine/rules';
import {
  easeIn,
  easeOut,
  glow,
  ORIGIN,
  type Pen,
  progress,
  pulse,
  shadow,
  xy,
} from '@playloft/engine/stage';
import { cardsOf } from '../../kits/arcade/view/cards';
import { drawFootball } from '../../kits/football/view/ball';
import { between, moved, type Point } from '../../kits/perspective/space';
import type { Lens } from '../../kits/perspective/view/lens';
import { drawTrail } from '../../kits/sports/view/trail';
import { weatherOf } from '../cup';
import { arrivalTickOf, STRIKE_TICK } from '../kick';
import { BALL_RADIUS, GOAL, pathOf } from '../shot';
import { FULL_FLAIR, type Kick, type Leather, type Result } from '../state';
import type { PitchStage } from './layout';

export const ON_THE_SPOT: Point = { x: 0, y: BALL_RADIUS, z: 0 };

const LEATHERS: Record<Leather, string> = {
  white: '#ffffff',
  orange: '#ff9a3d',
  lime: '#d4ff4d',
  rose: '#ff9ad5',
};

export const drawBallCard = cardsOf(LEATHERS, (pen, leather) =>
  drawFootball(pen, ORIGIN, 36, 0, LEATHERS[leather]),
);

function afterArrival(arrival: Point, result: Exclude<Result, 'caught'>, seconds: number): Point {
  const side = Math.sign(arrival.x) || 1;
  const velocity = {
    goal: { x: 0, y: 0, z: 0 },
    saved: { x: 2.2 * side, y: 1.5, z: -4 },
    post: { x: -2 * side, y: 2, z: -4 },
    wide: { x: arrival.x * 1.2, y: arrival.y, z: 2 },
  }[result];
  const point = moved(arrival, velocity, seconds);
  const sunk = BALL_RADIUS - point.y + 5 * seconds ** 2;
  // Once down, it hops lower and lower.
  const hop = 0.5 * Math.abs(Math.sin(sunk * 0.9)) * Math.exp(-1.5 * seconds);
  const netted = result === 'goal' ? GOAL.depth * easeOut(Math.min(1, seconds * 5)) : 0;
  return { x: point.x, y: BALL_RADIUS + (sunk < 0 ? -sunk : hop), z: point.z + netted };
}

export function ballAt(kick: Kick, ticks: number): Point {
  const { shot, taker, result } = kick;
  if (!shot) return ON_THE_SPOT;
  const share = progress(ticks, STRIKE_TICK[taker], shot.ticks);
  const flown = pathOf(shot, share, shot.drift);
  const since = ticks - arrivalTickOf(kick);
  if (share < 1 || !result) return flown;
  if (result !== 'caught') return afterArrival(flown, result, since / TICKS_PER_SECOND);
  return between(flown, { ...flown, y: BALL_RADIUS }, easeIn(progress(since, 4, 18)));
}

export function drawBall({ state, timeMs }: PitchStage, pen: Pen, lens: Lens, ticks: number): void {
  const { kick } = state;
  const ball = ballAt(kick, ticks);
  const blazing = kick.shot?.blazing ?? state.flair === FULL_FLAIR;
  const radius = BALL_RADIUS * lens.scaleAt(ball.z);
  lens.at(pen, { ...ball, y: 0 }, () => shadow(pen, xy(0.04, 0), 0.24, 0.08, 0.5));
  if (ball.z > 0 && !kick.result) {
    const path = range(9).map((lag) => lens.project(ballAt(kick, ticks - 1.3 * lag)));
    drawTrail(pen, path, radius, blazing);
  }
  lens.at(pen, ball, () => {
    if (blazing && !kick.result) glow(pen, ORIGIN, 0.5 + 0.1 * pulse(timeMs, 600), '#ff7a1f', 1);
    const leather = weatherOf(state) === 'snow' ? '#ff8a2b' : LEATHERS[state.leather ?? 'white'];
    drawFootball(pen, ORIGIN, BALL_RADIUS, 0.3 + ball.z * 1.3, blazing ? '#ffd23f' : leather);
  });
}
