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
