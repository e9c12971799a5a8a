import * as z from 'zod';
import type { CallTable } from '../call';
import { game } from '../catalogue/calls';
import {
  asPlayer,
  cursor,
  instant,
  navigate,
  nextCursor,
  nothing,
  pageSize,
  rowId,
} from '../fields';
import { earnings } from '../progress/calls';
import { worded } from '../worded';

export const gameOptions = z.record(z.string().max(40), z.string().max(40));

export const runMode = z.enum(['coin', 'event', 'daily']);

/** The moves stay unread here: only a game's own rules know them. */
export const runLog = z.array(z.tuple([z.int().min(0), z.unknown()]));

const course = z.object({
  run_id: z.string(),
  seed: z.int(),
  level: z.int(),
  options: gameOptions,
  rules_version: z.int(),
});

const ticket = course.extend({
  practice: z.boolean().describe('A later try, where only the first counts. It earns nothing.'),
});

const receipt = z.object({
  score: z.int(),
  coins_awarded: z.int(),
  total_coin: z.int(),
  rank: z.int().nullable().describe('On the board that the run counted for.'),
  mode: runMode.describe('What it counted as. A late event run counts as `coin`.'),
  note: worded().nullable().describe('Why it earned no coins, or did not count as begun.'),
  won: z.boolean().optional(),
  earned: earnings.optional().describe('Their coins are in `total_coin`, not in `coins_awarded`.'),
});

export const pastRun = z.object({
  run_id: z.string(),
  game,
  level: z.int(),
  score: z.int(),
  coins_awarded: z.int(),
  mode: runMode,
  voided: z.boolean(),
  note: receipt.shape.note,
  finished_at: instant,
  replay_id: z.string().nullable().describe('Null once its moves have expired.'),
});

export const replay = course.extend({
  game,
  user_name: z.string(),
  avatar: z.string().nullable(),
  score: z.int(),
  finished_at: instant,
  ticks: z.int(),
  log: runLog,
  levels: z
    .array(z.object({ level: z.int(), score: z.int(), replay_id: z.string() }))
    .describe('In a game with levels, the player’s best in each.'),
});

export const runId = z.uuid('run_id must come from games/start_run');

export type PastRun = z.output<typeof pastRun>;
export type Replay = z.output<typeof replay>;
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
      event_id: rowId.optional().describe('Needed only when a game has two live events.'),
      run_id: z
        .uuid()
        .optional()
        .describe(
          'A new id of your own. A repeat with it gets the same ticket, so a lost answer costs no try.',
        ),
    }),
    response: ticket,
  },
  'games/begin_run': {
    summary:
      'Say that a contest’s run has its first move. Where any try counts, the wait for it is free',
    request: asPlayer.extend({ run_id: runId }),
    response: nothing,
  },
  'games/update_user_coins': {
    summary:
      'Submit a finished run to be replayed, ranked and paid. A repeat gets the first answer',
    maxBytes: 2 * 1024 * 1024,
    request: asPlayer.extend({
      run_id: runId,
      ticks: z.int().min(0),
      log: runLog,
    }),
    response: receipt,
  },
  'games/get_game_scoreboard': {
    summary: 'The caller’s own finished runs, newest first',
    flag: 'coins',
    request: asPlayer.extend({
      navigate: navigate.optional(),
      limit: pageSize(20),
      cursor: cursor(),
    }),
    response: z.object({ runs: z.array(pastRun), next_cursor: nextCursor }),
  },
  'games/get_replay': {
    summary: 'A run to watch. 201 says why not: still hidden, expired, voided or of older rules',
    access: 'read',
    request: asPlayer.extend({ run_id: runId }),
    response: replay,
  },
} as const satisfies CallTable;

export type RunCallPath = keyof typeof runCalls;
