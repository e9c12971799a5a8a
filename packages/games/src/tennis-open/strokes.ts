/** Where a stroke sends the ball, and where it can then be met. */
import { at, clone, lerp, vec, type Vec, type World } from '@playloft/engine/rules';
import { type Flight, flightOver, fly, gravityOf, rebound } from '../kits/cups/flight';
import { FULL_LEAN } from '../kits/cups/input';
import { missBy } from '../kits/cups/tour';
import { endOf, NET_HEIGHT, surfaceOf, windOf } from './court';
import { armOf } from './players';
import { servingSide } from './scoring';
import type { Cue, Player, Rally, State, Stroke } from './state';

export const FULL_SET_TICKS = 36;
export const HIGHEST_REACH = 2.7;
const SMASH_HEIGHT = 1.95;
/** How far the wind carries any stroke but a serve. */
const DRIFT_METRES = 0.6;

/** Speeds are metres a tick, off balance and at full power. */
const STROKES: Record<
  Stroke,
  { speeds: [number, number]; depth: number; gravity: number; over: number; kick: number }
> = {
  drive: { speeds: [0.23, 0.4], depth: 8.7, gravity: 14, over: 0.3, kick: 1 },
  slice: { speeds: [0.2, 0.26], depth: 3.9, gravity: 11, over: 0.22, kick: 0.7 },
  lob: { speeds: [0.17, 0.2], depth: 10, gravity: 11, over: 4.4, kick: 0.75 },
  smash: { speeds: [0.45, 0.6], depth: 7, gravity: 14, over: 0.15, kick: 0.9 },
  serve: { speeds: [0.26, 0.52], depth: 5.3, gravity: 14, over: 0.12, kick: 0.95 },
};

export function bounce(ball: Flight, level: number, stroke: Stroke): void {
  const surface = surfaceOf(level);
  const { kick } = STROKES[stroke];
  rebound(ball, 0, surface.bounce * kick, surface.grip * (stroke === 'slice' ? kick : 1));
}

export function powerOf({ setTicks }: Player): number {
  return Math.min(1, setTicks / FULL_SET_TICKS);
}

export function aimOf(state: State, seat: number, stroke: Stroke): Vec {
  const { leanX, leanY } = at(state.players, seat).input;
  const depth = -endOf(seat) * STROKES[stroke].depth;
  if (stroke === 'serve')
    return { x: -2.05 * servingSide(state) + (1.5 * leanX) / FULL_LEAN, y: depth };
  return { x: (3.25 * leanX) / FULL_LEAN, y: depth - (1.1 * leanY) / FULL_LEAN };
}

function meetingsOf({ ball, level }: State, stroke: Stroke): Rally['meetings'] {
  const future = clone(ball);
  const meetings: Rally['meetings'] = [];
  for (let [ticks, bounces] = [1, 0]; bounces < 2; ticks += 1) {
    fly(future);
    if (future.y < 0) {
      bounces += 1;
      bounce(future, level, stroke);
    }
    const isOver = future.z * ball.z < 0 && Math.abs(future.z) > 1;
    const isInReach =
      future.y < HIGHEST_REACH && future.y > 0.12 && (bounces > 0 || stroke !== 'serve');
    if (ticks % 3 === 0 && isOver && isInReach) meetings.push({ x: future.x, y: future.z, ticks });
  }
  return meetings;
}

/** `power` runs from 0 to 1. A long rally grows faster and looser, so that it ends. */
export function strike(
  state: State,
  seat: number,
  wanted: Stroke,
  power: number,
  { rng, cue }: World<Cue>,
): void {
  const { ball, rally } = state;
  const isHigh = wanted === 'drive' && ball.y > SMASH_HEIGHT && Math.abs(ball.z) < 8;
  const stroke = isHigh ? 'smash' : wanted;
  const { speeds, gravity, over } = STROKES[stroke];
  const arm = armOf(state, seat);
  const heat = 1 + 0.03 * rally.strokes;
  const looseness = stroke === 'serve' ? lerp(0.2, 0.42, power) : lerp(0.6, 0.26, power);
  const astray = (): number => missBy((looseness * heat) / arm.touch, rng);
  const aim = aimOf(state, seat, stroke);
  const drift = stroke === 'serve' ? 0 : DRIFT_METRES * windOf(state);
  const to = { x: aim.x + drift + astray(), y: 0, z: aim.y + 1.4 * astray() };
  const speed = lerp(...speeds, power) * arm.power * Math.min(heat, 1.35);
  const ticks = vec.distance({ x: ball.x, y: ball.z }, { x: to.x, y: to.z }) / speed;
  const pull = { ...gravityOf(gravity), x: (2 * drift) / (ticks * ticks) };
  state.ball = flightOver(ball, to, ticks, pull, NET_HEIGHT + over + 0.22 * astray());
  state.rally = {
    striker: seat,
    stroke,
    strokes: rally.strokes + 1,
    bounces: 0,
    ticks: 0,
    meetings: meetingsOf(state, stroke),
    landing: { x: to.x, y: to.z },
  };
  Object.assign(at(state.players, seat), { stroke: 'drive', setTicks: 0, swungTicks: 0 });
  cue({ kind: 'struck', seat, stroke, power, at: { x: ball.x, y: ball.y, z: ball.z } });
}
