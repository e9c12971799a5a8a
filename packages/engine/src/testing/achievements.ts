/** What every game's achievements must satisfy. */
import { expect, it } from 'vitest';
import {
  achievementsIn,
  autoplay,
  type Bot,
  type Meta,
  type Recording,
  type Run,
  type RunSetup,
} from '../rules';
import type { Game } from '../stage';

export function checkAchievementIds({ achievements = [] }: Meta): void {
  const ids = achievements.map(({ id }) => id);
  it('declares three to six achievements, each with an id of its own', () => {
    expect(ids.length).toBeGreaterThanOrEqual(3);
    expect(ids.length).toBeLessThanOrEqual(6);
    expect([...new Set(ids)].filter((id) => /^[a-z\d]+(-[a-z\d]+)*$/.test(id))).toEqual(ids);
  });
}

export function checkAchievements(
  { meta, rules }: Game,
  trials: readonly { setup: RunSetup; liveRun(): Run }[],
): void {
  const { achievements = [] } = meta;
  const earnedBy = (setup: RunSetup, run: Recording): string[] =>
    achievementsIn(achievements, rules, setup, run);

  checkAchievementIds(meta);

  it('gives the bot its first achievement', () => {
    const earned = trials.flatMap((trial) => earnedBy(trial.setup, trial.liveRun()));
    expect(earned).toContain(achievements[0]?.id);
  });

  it('gives no achievement for doing nothing', () => {
    const idler: Bot = () => undefined;
    for (const { setup } of trials)
      expect(earnedBy(setup, autoplay(rules, idler, setup))).toEqual([]);
  });
}
