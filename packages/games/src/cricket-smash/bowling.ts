/** A delivery, in metres. The bat is at z = 0, and the bowler at the far end. */
import { at, clone, lerp, type Rng, type Vec } from '@playloft/engine/rules';
import { type Flight, flightTo, fly, gravityOf, rebound } from '../kits/cups/flight';
import { roundOf } from '../kits/cups/tour';
import type { Point } from '../kits/perspective/space';
import type { Bowling, Delivery } from './state';

export const PITCH_LENGTH = 18;
export const STUMPS = { z: -1, halfWidth: 0.2, height: 0.85 };
export const WIDE = 1.05;
const BOUNCE = 0.55;
const GRIP = 0.9;

/** Ticks from the hand to the bat in the first round and the last, and metres of swerve and turn. */
const BOWLINGS: Record<Bowling, { ticks: [number, number]; swerve: number; turn: number }> = {
  pace: { ticks: [56, 36], swerve: 0, turn: 0.05 },
  swing: { ticks: [60, 42], swerve: 0.9, turn: 0 },
  spin: { ticks: [74, 58], swerve: 0.25, turn: 0.5 },
  slower: { ticks: [72, 54], swerve: 0, turn: 0.1 },
  yorker: { ticks: [54, 38], swerve: 0.3, turn: 0 },
  googly: { ticks: [74, 58], swerve: 0.6, turn: -0.65 },
  bouncer: { ticks: [54, 36], swerve: 0, turn: 0 },
};
/** Each cup after the first adds one of these to every attack. */
const SURPRISES: readonly Bowling[] = ['yorker', 'googly', 'bouncer'];
const SURPRISE_ODDS = 0.25;
/** How far from the bat a ball is pitched. */
const LENGTHS: Partial<Record<Bowling, [number, number]>> = {
  yorker: [0.6, 1.2],
  bouncer: [7.5, 8.5],
};
const GOOD_LENGTH: [number, number] = [2.5, 6.5];
const ATTACKS: readonly (readonly Bowling[])[] = [
  ['pace'],
  ['swing', 'swing', 'pace'],
  ['spin', 'spin', 'slower'],
  ['pace', 'pace', 'slower'],
  ['pace', 'swing', 'spin', 'slower'],
];

export function pitch(ball: Flight, turn: number): void {
  rebound(ball, 0, BOUNCE, GRIP);
  ball.velocity.x += (turn * -ball.velocity.z) / Math.max(2, ball.z);
  ball.pull = { ...ball.pull, x: 0 };
}

export function deliveryOf(bowling: Bowling, spot: Vec, skill: number, rng: Rng): Delivery {
  const { ticks, swerve, turn } = BOWLINGS[bowling];
  const way = rng.pick([-1, 1]) * lerp(0.6, 1, skill);
  const flying =
    (lerp(...ticks, skill) * rng.range(0.94, 1.06) * (PITCH_LENGTH - spot.y)) / PITCH_LENGTH;
  const pull = { ...gravityOf(9.8), x: (2 * swerve * way) / (flying * flying) };
  const ball = flightTo(
    { x: -0.45, y: 2.2, z: PITCH_LENGTH },
    { x: spot.x, y: 0, z: spot.y },
    flying,
    pull,
  );
  const future = clone(ball);
  let dueTicks = 0;
  for (; future.z > 0; dueTicks += 1) {
    fly(future);
    if (future.y < 0) pitch(future, turn * way);
  }
  return {
    bowling,
    ball,
    ticks: 0,
    dueTicks,
    spot,
    turn: turn * way,
    line: future.x,
    swungAt: null,
    stroke: { bearing: 0, isLofted: false },
  };
}

export function rivalDelivery(level: number, rng: Rng): Delivery {
  const { skill, style, cup } = roundOf(level);
  const isSurprise = cup > 0 && rng.chance(SURPRISE_ODDS);
  const bowling = rng.pick(isSurprise ? SURPRISES.slice(0, cup) : at(ATTACKS, style));
  const spot = { x: rng.range(-0.35, 0.45), y: rng.range(...(LENGTHS[bowling] ?? GOOD_LENGTH)) };
  return deliveryOf(bowling, spot, skill, rng);
}

export function hitsStumps({ x, y }: Point): boolean {
  return Math.abs(x) < STUMPS.halfWidth && y < STUMPS.height;
}
