/** The path of a run: issue.ts, then submit.ts, which calls verify.ts, record.ts and the rewards. */
import type { RunCallPath } from '@playloft/contracts';
import type { Handlers } from '../../../platform/http/handler';
import { listOwnRuns } from './history';
import { beginRun, issueRun } from './issue';
import type { RunPlugins } from './plugins';
import { getReplay } from './replays';
import { submitRun } from './submit';

export function runHandlers(plugins: RunPlugins): Pick<Handlers, RunCallPath> {
  return {
    'games/start_run': (request, context) => issueRun(plugins, request, context),
    'games/begin_run': beginRun,
    'games/update_user_coins': (request, context) => submitRun(plugins, request, context),
    'games/get_game_scoreboard': listOwnRuns,
    'games/get_replay': getReplay,
  };
}
