import { at, type Bot } from '@playloft/engine/rules';
import { poseOf } from './course';
import { GRAVITY, type Move, type State } from './rules';

/** The ball falls into a hoop from this far above it. */
const CRUISING_HEIGHT = 62;

/** Cruises above the next hoop, and stops flapping once a free fall would land inside it. */
export const bot: Bot<State, Move> = ({ begun, ball, velocity, hoops, ticks }) => {
  const hoop = at(hoops, 0);
  const drop = Math.max(0, poseOf(hoop, ticks + 15).centre.y - ball.y);
  const fallTicks =
    (Math.sqrt(velocity.y * velocity.y + 2 * GRAVITY * drop) - velocity.y) / GRAVITY;
  const fallsShort = ball.x + velocity.x * fallTicks < hoop.x - hoop.reach * 0.45;
  const ticksAway = (hoop.x - ball.x) / velocity.x;
  // One flap lasts about 45 ticks, so the last is made that long before the hoop, and low.
  const lastFlap = ticksAway < 62 && ticksAway > 40 && drop < 6 * (ticksAway - 44) + 20;
  const sinking = ticksAway >= 62 && drop < CRUISING_HEIGHT - 30;
  const rescue = ticksAway <= 40 && drop < 30;
  return !begun || (fallsShort && velocity.y > -2 && (lastFlap || sinking || rescue))
    ? { flap: true }
    : undefined;
};
