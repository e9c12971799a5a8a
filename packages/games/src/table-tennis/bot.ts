import { type Bot, sin } from '@playloft/engine/rules';
import type { Move } from './rules';
import type { State } from './state';
import { FULL, SAFE_LIFT } from './strokes';

function botOf(astrayTicks: number): Bot<State, Move> {
  return (state, rng) => {
    const { step, rally, rivalX, waiting } = state;
    const early =
      3 +
      Math.round((astrayTicks * sin(1000 * rally.meeting.x) * 50) / Math.max(1, rally.dueTicks));
    const isDue =
      step === 'rally' && rally.striker === 1 && !waiting && rally.ticks === rally.dueTicks - early;
    if (!isDue && !(step === 'serving' && rally.striker === 0)) return undefined;
    const side = Math.abs(rivalX) < 0.05 ? rng.pick([-1, 1]) : -Math.sign(rivalX);
    const pace = rally.isHigh ? FULL : rally.stroke.isChop ? SAFE_LIFT : 8;
    return { aim: 8 * side, pace, bend: rng.chance(0.3) ? 6 * side : 0, isChop: false };
  };
}

export const bot = botOf(0);
/** A person's swipe is timed less well than her tap. */
export const shortSighted = botOf(6);
