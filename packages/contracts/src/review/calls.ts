import * as z from 'zod';
import type { CallTable } from '../call';
import { game } from '../catalogue/calls';
import { paged, paging } from '../console/fields';
import { asPlayer, instant, nothing } from '../fields';
import { runId, runMode } from '../runs/calls';

const suspectRun = z.object({
  run_id: z.string(),
  user_id: z.string(),
  user_name: z.string(),
  game,
  level: z.int(),
  mode: runMode,
  score: z.int(),
  finished_at: instant,
  counted: z.boolean().describe('False for a run that was set aside, with no coins or rank.'),
  reasons: z.array(
    z.object({
      kind: z.enum([
        'copy',
        'near_copy',
        'too_quick',
        'reported_copy',
        'reported_program',
        'reported_name',
      ]),
      count: z.int(),
    }),
  ),
  beside: z
    .object({ run_id: z.string(), user_name: z.string(), is_original: z.boolean() })
    .nullable()
    .describe('The run that it resembles, or else the best of another player on its level.'),
});

export type SuspectRun = z.output<typeof suspectRun>;

export const reviewCalls = {
  'games/report_replay': {
    summary: 'Ask staff to look at another player’s run',
    request: asPlayer.extend({ run_id: runId, reason: z.enum(['copy', 'program', 'name']) }),
    response: nothing,
  },
  'admin/list_suspect_runs': {
    summary: 'The runs that wait for staff, on any board, oldest first',
    access: 'moderator',
    request: paging,
    response: z.object({ runs: z.array(suspectRun), ...paged }),
  },
  'admin/clear_run': {
    summary: 'Find a suspect run honest. One that was set aside gets its coins and rank',
    access: 'moderator',
    request: z.object({ run_id: runId }),
    response: nothing,
  },
} as const satisfies CallTable;
