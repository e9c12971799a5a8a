import * as z from 'zod';
import type { CallTable } from '../call';
import { asPlayer, cursor, instant, nextCursor, pageSize } from '../fields';
import { worded } from '../worded';

export const coinLine = z.object({
  amount: z.int(),
  reason: z.enum([
    'run',
    'referral',
    'referrer',
    'prize',
    'adjustment',
    'void',
    'achievement',
    'quest',
    'purchase',
    'refund',
  ]),
  note: worded().describe('What it was for, in words for the player.'),
  created_at: instant,
});

export type CoinLine = z.output<typeof coinLine>;

export const coinCalls = {
  'games/get_user_coins': {
    summary: 'The caller’s balance, and how much of today’s cap she has earned',
    flag: 'coins',
    request: asPlayer,
    response: z.object({
      user_id: z.string(),
      total_coin: z.int(),
      earned_today: z.int(),
      daily_cap: z.int(),
      resets_at: instant,
    }),
  },
  'games/get_coin_history': {
    summary: 'The caller’s ledger, newest first',
    flag: 'coins',
    request: asPlayer.extend({ limit: pageSize(20), cursor: cursor() }),
    response: z.object({ entries: z.array(coinLine), next_cursor: nextCursor }),
  },
} as const satisfies CallTable;
