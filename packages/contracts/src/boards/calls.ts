import * as z from 'zod';
import type { CallTable } from '../call';
import { game } from '../catalogue/calls';
import {
  asPlayer,
  cursor,
  friendsOnly,
  instant,
  navigate,
  nextCursor,
  pageSize,
  rowId,
} from '../fields';
import { PERIODS } from './periods';

const entry = z.object({
  rank: z.int().describe('Unique: equal scores go to the quicker, and then to the earlier.'),
  user_name: z.string(),
  avatar: z.string().nullable(),
  frame: z.string().optional().describe('The look that she wears around her avatar.'),
  score: z.int(),
  seconds: z.number().nullable().describe('How long the score took, where that is known.'),
  replay_id: z.string().nullable().describe('The run to watch, where there is one to show.'),
});

export const boardPage = z.object({
  entries: z.array(entry),
  me: entry
    .extend({ gap: z.int().nullable().describe('How far ahead the next place is.') })
    .nullable(),
  total: z.int(),
  next_cursor: nextCursor,
  previous_cursor: z.string().nullable(),
  resets_at: instant.nullable(),
});

export type BoardEntry = z.output<typeof entry>;
export type BoardPage = z.output<typeof boardPage>;

export const boardWindow = asPlayer.extend({
  around_me: z.boolean().default(false).describe('Centres the page on the caller’s row.'),
  friends: friendsOnly,
  limit: pageSize(50),
  cursor: cursor(/^(from|before)_\d{1,9}_-?\d{1,16}$/),
});

export type BoardWindow = z.output<typeof boardWindow>;

const period = z.enum(PERIODS).default('all');

export const boardCalls = {
  'games/get_leaderboard_userV2': {
    summary: 'Players ranked by coins',
    access: 'read',
    flag: 'coins',
    request: boardWindow.extend({ period }),
    response: boardPage,
  },
  'games/get_weekly_leaderboard': {
    summary: 'Players ranked by their places on this week’s boards of all games',
    access: 'read',
    flag: 'coins',
    request: boardWindow,
    response: boardPage,
  },
  'games/get_game_leaderboard': {
    summary:
      'Players ranked by their best run in a game, or by the sum of their bests in its levels',
    access: 'read',
    flag: 'coins',
    aliases: ['games/get_game leaderboard'],
    request: boardWindow.extend({
      navigate,
      period,
      season: rowId
        .optional()
        .describe('A version of the game’s rules. Without it, the current one.'),
    }),
    response: boardPage.extend({
      season: z.int(),
      seasons: z.array(z.int()).describe('The current one, and then the past ones.'),
      levels: z.int().describe('Above one, a score is the sum of a player’s best in each.'),
    }),
  },
  'games/get_best_scores': {
    summary: 'The caller’s all-time score and rank in each game',
    flag: 'coins',
    request: asPlayer,
    response: z.object({
      bests: z.array(
        z.object({
          game,
          score: z.int(),
          rank: z.int(),
          replay_id: z.string().nullable(),
          past_season: z.int().nullable().describe('Set while her latest score is of older rules.'),
        }),
      ),
    }),
  },
} as const satisfies CallTable;
