/** Lining up, tossing and serving. */
import { clamp, TICKS_PER_SECOND, type World } from '@playloft/engine/rules';
import { flightTo, fly, gravityOf } from '../kits/cups/flight';
import { endOf } from './court';
import { serverOf, servingSide } from './scoring';
import type { Cue, Rally, State } from './state';
import { strike } from './strokes';

/** The toss is at its top after this long. */
export const TOSS_TICKS = 32;
const LONGEST_WAIT_TICKS = 8 * TICKS_PER_SECOND;
const HAND_HEIGHT = 1.4;
const TOSS_GRAVITY = gravityOf(11);

export function enter(state: State, step: State['step']): void {
  Object.assign(state, { step, stepTicks: 0 });
}

export function noRally(striker: number): Rally {
  return {
    striker,
    stroke: 'serve',
    strokes: 0,
    bounces: 0,
    ticks: 0,
    meetings: [],
    landing: { x: 0, y: 0 },
  };
}

export function lineUp(state: State): void {
  const server = serverOf(state);
  const side = servingSide(state);
  state.players.forEach((player, seat) => {
    const spot = { x: seat === server ? 1.3 * side : -2.7 * side, y: 12.1 * endOf(seat) };
    Object.assign(player, {
      ...spot,
      velocity: { x: 0, y: 0 },
      stroke: 'drive',
      setTicks: 0,
      wing: 1,
    });
  });
  const hand = { x: 1.3 * side + 0.95, y: HAND_HEIGHT, z: 12 * endOf(server) };
  state.ball = flightTo(hand, hand, 2 * TOSS_TICKS, TOSS_GRAVITY);
  state.rally = noRally(server);
}

export function servePower({ stepTicks }: State): number {
  return clamp(1.12 - Math.abs(stepTicks - TOSS_TICKS) / 20, 0, 1);
}

/** A press tosses the ball, and another hits it. */
export function pressServe(state: State, world: World<Cue>): void {
  if (state.step === 'serving') return enter(state, 'tossed');
  if (state.stepTicks < TOSS_TICKS / 3) return;
  strike(state, serverOf(state), 'serve', servePower(state), world);
  enter(state, 'rally');
}

export function tickServe(state: State, world: World<Cue>): void {
  if (state.step === 'tossed') fly(state.ball);
  if (state.stepTicks >= (state.step === 'tossed' ? 1.6 * TOSS_TICKS : LONGEST_WAIT_TICKS))
    pressServe(state, world);
}
