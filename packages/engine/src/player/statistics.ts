/** Her games, wins and streaks. They belong to the device, so logging in or out keeps them. */
import * as z from 'zod/mini';
import type { Meta, Setup } from '../rules';
import { slot } from './storage';

const statistics = z.object({
  played: z.int(),
  won: z.int(),
  streak: z.int(),
  longestStreak: z.int(),
  bestScore: z.int(),
  /** How many wins had each `tally`. */
  tallies: z.record(z.string(), z.int()),
});

export type Statistics = z.infer<typeof statistics>;

export interface Outcome {
  won: boolean;
  score: number;
  tally?: number | undefined;
}

const NONE: Statistics = {
  played: 0,
  won: 0,
  streak: 0,
  longestStreak: 0,
  bestScore: 0,
  tallies: {},
};

function withOutcome(before: Statistics, { won, score, tally }: Outcome): Statistics {
  const streak = won ? before.streak + 1 : 0;
  const tallies = { ...before.tallies };
  if (won && tally !== undefined) tallies[tally] = (tallies[tally] ?? 0) + 1;
  return {
    played: before.played + 1,
    won: before.won + Number(won),
    streak,
    longestStreak: Math.max(before.longestStreak, streak),
    bestScore: Math.max(before.bestScore, score),
    tallies,
  };
}

export function openStatistics(
  meta: Meta,
  { options }: Setup,
): { read(): Statistics; count(outcome: Outcome): void } {
  const kept = slot(`playloft:statistics:${meta.slug}`, z.record(z.string(), statistics));
  // A default is left out, so that a new option does not begin the count again.
  const name = Object.entries(meta.options)
    .flatMap(([option, { default: usual }]) =>
      (options[option] ?? usual) === usual ? [] : `${option}=${options[option]}`,
    )
    .join();
  const read = (): Statistics => kept.read()?.[name] ?? NONE;
  return {
    read,
    count(outcome) {
      if (meta.statistics) kept.write({ ...kept.read(), [name]: withOutcome(read(), outcome) });
    },
  };
}
