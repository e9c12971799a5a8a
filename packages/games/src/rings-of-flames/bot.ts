import { at, type Bot } from '@playloft/engine/rules';
import { type Hoop, poseOf } from './course';
import { GRAVITY, type Move } from './rules';
import type { State } from './state';

/** Cruises above the hoop, and stops flapping once a free fall would land inside it. */
function flapsToDrop({ ball, velocity, ticks }: State, hoop: Hoop): boolean {
  const ticksAway = (hoop.x - ball.x) / Math.max(1, velocity.x);
  const drop = Math.max(0, poseOf(hoop, ticks + ticksAway - 8).centre.y - ball.y);
  const fallTicks =
    (Math.sqrt(velocity.y * velocity.y + 2 * GRAVITY * drop) - velocity.y) / GRAVITY;
  const fallsShort = ball.x + velocity.x * fallTicks < hoop.x - hoop.reach * 0.45;
  // One flap lasts about 45 ticks, so the last is made that long before the hoop, and low.
  const lastFlap = ticksAway < 62 && ticksAway > 40 && drop < 6 * (ticksAway - 44) + 20;
  const sinking = ticksAway >= 62 && drop < 32;
  const rescue = ticksAway <= 40 && drop < 30;
  const overOpening = ball.x > hoop.x - hoop.reach + 20;
  return fallsShort && !overOpening && (lastFlap || sinking || rescue);
}

function wantsFlap(state: State): boolean {
  const { ball, velocity, hoops, things } = state;
  const hoop = at(hoops, 0);
  if (velocity.y <= -2) return false;
  const storm = things.find(({ kind, x }) => kind === 'storm' && x > ball.x - 20 && x < hoop.x);
  if (storm) return ball.y > storm.y + (storm.y > 250 ? -60 : 115);
  if (hoop.kind !== 'winged') return flapsToDrop(state, hoop);
  return ball.y > hoop.y + 100 || ball.x > hoop.x - 28;
}

export const bot: Bot<State, Move> = (state) =>
  !state.perch && (!state.flying || wantsFlap(state)) ? { flap: true } : undefined;
