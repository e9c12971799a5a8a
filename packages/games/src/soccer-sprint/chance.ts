/** The shot that ends each attack. */
import { sin } from '@playloft/engine/rules';
import { GOAL_FRAME } from '../kits/sports/goal';

export const GOAL = { distance: 11, ...GOAL_FRAME };
export const CHANCE_TICKS = 330;
/** A tap meant as a last hurdle must not waste the shot. */
export const WIND_UP_TICKS = 18;
export const SHOT = { strikeTick: 6, arrivalTick: 28, ticks: 115, keeperReach: 1.45, corner: 2.6 };

export type Outcome = 'goal' | 'corner' | 'saved' | 'wide';

export interface Sweep {
  target: number;
  keeper: number;
}

export interface Shot extends Sweep {
  outcome: Outcome;
  blazing: boolean;
  ticks: number;
}

/** Where the target and the keeper are, so many ticks into a chance. */
export function sweepAt(attack: number, ticks: number): Sweep {
  const haste = 1 + 0.07 * Math.min(attack, 14);
  return {
    target: (GOAL.halfWidth + 0.4) * sin((haste * ticks) / 27),
    keeper: 1.7 * sin((haste * ticks) / 41 + attack),
  };
}

/** No keeper can hold a fireball. */
export function outcomeOf({ target, keeper }: Sweep, blazing = false): Outcome {
  if (Math.abs(target) > GOAL.halfWidth - 0.1) return 'wide';
  if (!blazing && Math.abs(target - keeper) < SHOT.keeperReach) return 'saved';
  return Math.abs(target) > SHOT.corner ? 'corner' : 'goal';
}

export const isGoal = (outcome: Outcome): boolean => outcome === 'goal' || outcome === 'corner';
