import { type Bot, sin } from '@playloft/engine/rules';
import { BACKLIFT_TICKS, bestStroke } from './batting';
import type { Move } from './rules';
import type { State } from './state';

function botOf(astrayTicks: number): Bot<State, Move> {
  return (state) => {
    const { step, delivery, weakness, isBatting } = state;
    if (step === 'ready') return delivery.stroke;
    if (step === 'aiming')
      return { x: Math.round(100 * weakness.x) || 0, y: Math.round(100 * weakness.y) };
    const whim = Math.round(astrayTicks * sin(100 * delivery.spot.y));
    const isDue = delivery.ticks === delivery.dueTicks - BACKLIFT_TICKS + whim;
    return step === 'delivery' && isBatting && isDue && delivery.swungAt === null
      ? bestStroke(state, 0.95)
      : undefined;
  };
}

export const bot = botOf(0);
/** A change of pace fools a person by a few ticks. */
export const shortSighted = botOf(3);
