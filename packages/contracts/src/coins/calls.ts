import * as z from 'zod';
import type { CallTable } from '../call';
import { asPlayer, instant } from '../fields';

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
} as const satisfies CallTable;
