import * as z from 'zod';
import type { CallTable } from '../call';
import { byId, paged, paging } from '../console/fields';
import { blankOr, instant, navigate, nothing, requiredText } from '../fields';
import { t } from '../messages';
import { GAME_PROBLEMS, type GameProblem } from './problems';

const problem = z.enum(Object.keys(GAME_PROBLEMS) as GameProblem[], t('Choose what is wrong'));
const game = z.object({
  id: z.int(),
  slug: z.string(),
  name: z.string(),
  image: z.string(),
  hidden: z.boolean(),
});

export const upkeepCalls = {
  'games/report_game': {
    summary: 'Tell the staff that a game is broken. Who sent it is not kept',
    access: 'anyone',
    success: t('Thank you. We will look into it.'),
    request: z.object({ navigate, problem, note: blankOr(requiredText(t('The note'), 300)) }),
    response: nothing,
  },
  'games/record_visit': {
    summary: 'Count a visit to a game’s page, and whether it ended within seconds',
    access: 'anyone',
    request: z.object({ navigate, was_brief: z.boolean() }),
    response: nothing,
  },
  'admin/list_reported_games': {
    summary: 'The games that players have reported, the most reported first',
    access: 'admin',
    request: paging,
    response: z.object({
      games: z.array(
        game.extend({
          reports: z.int(),
          latest: z.array(z.object({ problem, note: z.string().nullable(), created_at: instant })),
        }),
      ),
      ...paged,
    }),
  },
  'admin/dismiss_reports': {
    summary: 'Delete a game’s reports',
    access: 'admin',
    request: byId,
    response: nothing,
  },
  'admin/list_left_games': {
    summary: 'The games that are left within seconds, the highest share first',
    access: 'admin',
    request: paging,
    response: z.object({
      games: z.array(game.extend({ visits: z.int(), brief_visits: z.int() })),
      next_cursor: paged.next_cursor,
    }),
  },
} as const satisfies CallTable;
