import * as z from 'zod';
import type { CallTable } from '../call';
import { asPlayer, navigate } from '../fields';

export const gameOptions = z.record(z.string().max(40), z.string().max(40));

export const runMode = z.enum(['coin', 'event', 'daily']);

/** The moves stay unread here: only a game's own rules know them. */
export const runLog = z.array(z.tuple([z.int().min(0), z.unknown()]));

const ticket = z.object({
  run_id: z.string(),
  seed: z.int(),
  level: z.int(),
  options: gameOptions,
  rules_version: z.int(),
});

const receipt = z.object({
  score: z.int(),
  coins_awarded: z.int(),
  total_coin: z.int(),
  rank: z.int().nullable().describe('On the board that the run counted for.'),
  mode: runMode.describe('What it counted as. A late event run counts as `coin`.'),
  note: z.string().nullable().describe('Why it earned no coins, or did not count as begun.'),
});

export type RunMode = z.output<typeof runMode>;
export type RunTicket = z.output<typeof ticket>;
export type RunReceipt = z.output<typeof receipt>;

export const runCalls = {
  'games/start_run': {
    summary: 'Get the seed for a recorded run',
    request: asPlayer.extend({
      navigate,
      level: z.int().default(1),
      options: gameOptions.default({}),
      mode: runMode.default('coin').describe('`event` and `daily` fix the level and options.'),
    }),
    response: ticket,
  },
  'games/update_user_coins': {
    summary:
      'Submit a finished run to be replayed, ranked and paid. A repeat gets the first answer',
    maxBytes: 2 * 1024 * 1024,
    request: asPlayer.extend({
      run_id: z.uuid('run_id must come from games/start_run'),
      ticks: z.int().min(0),
      log: runLog,
    }),
    response: receipt,
  },
} as const satisfies CallTable;
