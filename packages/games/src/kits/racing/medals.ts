import type { Status } from '@playloft/engine/rules';

const PATIENCE = 1.7;
const POINTS = { checkpoint: 20, gold: 3000 };

/** Bronze wins a level. A medal's number is its stars. */
export type Medal = 0 | 1 | 2 | 3;

/** What each asks for, from bronze to gold. */
export type Standards = readonly [bronze: number, silver: number, gold: number];

export function medalForTime(ticks: number, standards: Standards): Medal {
  return standards.filter((most) => ticks <= most).length as Medal;
}

/** From the time of a flawless run. `slack` is the share over it that bronze allows. */
export function timesFrom(bestTicks: number, slack: number): Standards {
  const tenths = (share: number): number => 6 * Math.ceil((bestTicks * (1 + share)) / 6);
  return [tenths(slack), tenths(0.04 + 0.35 * slack), tenths(0.02 + 0.1 * slack)];
}

export interface Trial {
  ticks: number;
  checkpoints: number;
  hasStarted: boolean;
  isHome: boolean;
}

/** A time trial is won with a medal. She may go on to the line for a while after bronze has gone. */
export function trialStatus(
  { ticks, checkpoints, hasStarted, isHome }: Trial,
  [bronze, , gold]: Standards,
): Status {
  const score = POINTS.checkpoint * checkpoints;
  if (isHome) {
    const pace = gold / ticks;
    return {
      phase: ticks <= bronze ? 'won' : 'lost',
      score: score + Math.round(POINTS.gold * pace * pace),
    };
  }
  if (ticks > PATIENCE * bronze) return { phase: 'lost', score };
  return { phase: hasStarted ? 'running' : 'waiting', score };
}
