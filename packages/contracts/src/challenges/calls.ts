import * as z from 'zod';
import { boardPage, boardWindow } from '../boards/calls';
import type { CallTable } from '../call';
import { game } from '../catalogue/calls';
import { asPlayer, instant } from '../fields';
import { gameOptions } from '../runs/calls';

const challenge = z.object({
  day: z.iso.date(),
  game,
  level: z.int(),
  options: gameOptions,
  seed: z.int().nullable().describe('Null where only the first try counts.'),
  first_try_only: z
    .boolean()
    .describe('Knowing the course gives it away, so later tries are practice.'),
  ends_at: instant,
  me: z
    .object({
      streak: z.int().describe('Days in a row, up to today or yesterday.'),
      played_today: z.boolean(),
      tried: z.boolean().describe('Her first try has begun, where only that counts.'),
    })
    .nullable(),
});

export type DailyChallenge = z.output<typeof challenge>;

export const challengeCalls = {
  'games/get_daily_challenge': {
    summary: 'Today’s game and course, which are the same for everyone',
    access: 'read',
    flag: 'coins',
    request: asPlayer,
    response: challenge,
  },
  'games/get_daily_leaderboard': {
    summary: 'Players ranked in today’s challenge, or in that of one of the last 30 days',
    access: 'read',
    flag: 'coins',
    request: boardWindow.extend({ day: z.iso.date().optional() }),
    response: boardPage,
  },
} as const satisfies CallTable;
