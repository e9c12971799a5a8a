/** The puzzle of the day: the same for everyone whose calendar shows that date. */
import * as z from 'zod/mini';
import { t } from '../messages';
import { createRng, MAX_SEED, type Meta, resolveSetup } from '../rules';
import type { Game, Summary } from '../stage';
import type { Opening } from './opening';
import { slot } from './storage';

const DAY_MS = 24 * 60 * 60 * 1000;
const solvedDays = z.object({ lastDay: z.int(), streak: z.int() });

export interface Streak {
  /** Days in a row, or 0 if neither today's puzzle nor yesterday's was solved. */
  length(): number;
  isSolved(day: number): boolean;
  extend(day: number): void;
}

/** Days since 1970, by the player's own calendar. */
export function today(): number {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

/** It belongs to the device, so logging in or out does not break it. */
export function openStreak({ slug }: Meta): Streak {
  const kept = slot(`playloft:streak:${slug}`, solvedDays);
  const read = (): z.infer<typeof solvedDays> => kept.read() ?? { lastDay: 0, streak: 0 };
  return {
    length: () => (read().lastDay >= today() - 1 ? read().streak : 0),
    isSolved: (day) => read().lastDay === day,
    extend(day) {
      const { lastDay, streak } = read();
      if (day !== lastDay)
        kept.write({ lastDay: day, streak: day === lastDay + 1 ? streak + 1 : 1 });
    },
  };
}

/** Its answer can be passed round, so it has no ticket. */
export function openDaily({ meta, rules }: Game): Opening {
  const day = today();
  const setup = resolveSetup(meta, { level: meta.dailyLevel });
  const seed = createRng(day).int(0, MAX_SEED - 1);
  return { run: { ...setup, seed, day, rulesVersion: rules.version, ticks: 0, log: [] } };
}

export function streakLabel(days: number): string {
  return t('{days, plural, one {# day in a row} other {# days in a row}}', { days });
}

/** Says how it went, and nothing of the puzzle. */
export function boastOf(meta: Meta, day: number, score: number, summary: Summary = {}): string {
  const { stars = 0, shared = [] } = summary;
  const date = new Date(day * DAY_MS).toISOString().slice(0, 10);
  return [
    t('{name}, {date}', { name: meta.name, date }),
    t('{stars} {score} points', { stars: '★'.repeat(stars).padEnd(3, '☆'), score }),
    ...shared,
    streakLabel(openStreak(meta).length()),
    location.origin + location.pathname,
  ].join('\n');
}
