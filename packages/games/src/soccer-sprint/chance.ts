/** The shot that ends each attack. */
import { approach, type Rng, sin } from '@playloft/engine/rules';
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
  /** Of a shot that was swiped, and not timed: its height at the goal, its swerve, and where the keeper set off from. */
  flight?: { height: number; swerve: number; stance: number };
}

/** `aim` and `height` are in centimetres, from the middle of the goal line. */
export interface Kick {
  aim: number;
  height: number;
  power: number;
  bend: number;
}

/** In metres. The keeper dives for where a ball seems to be going, and gets further against a slow or a low one. */
const KEEPER = {
  leastDive: 0.35,
  diveAtSlowBall: 1.7,
  diveAnAttack: 0.04,
  highBall: 1.6,
  shareOfHighDive: 0.6,
};
const MOST_SWERVE = 1.6;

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

/** Power and bend each cost accuracy: `stray` is the most that full power does. */
export function placeShot(
  { aim, height, power, bend }: Kick,
  { attack, chance }: { attack: number; chance: number },
  stray: number,
  rng: Rng,
): Sweep & Required<Pick<Shot, 'flight'>> {
  const wildness = (stray * (power + Math.abs(bend) / 2)) / 100;
  const target = aim / 100 + wildness * rng.range(-1, 1);
  const flight = {
    height: Math.max(0.2, height / 100 + 0.6 * wildness * rng.range(-1, 1)),
    swerve: (MOST_SWERVE * bend) / 100,
    stance: sweepAt(attack, chance).keeper,
  };
  const spring =
    KEEPER.leastDive +
    KEEPER.diveAtSlowBall * (1 - power / 100) +
    KEEPER.diveAnAttack * Math.min(attack, 14);
  const dive = flight.height > KEEPER.highBall ? KEEPER.shareOfHighDive * spring : spring;
  return { target, keeper: approach(flight.stance, target + 2 * flight.swerve, dive), flight };
}

export const isOverTheBar = ({ flight }: Pick<Shot, 'flight'>): boolean =>
  (flight?.height ?? 0) > GOAL.height - 0.1;
