/** The path of a run: issue.ts, then submit.ts, which calls verify.ts, record.ts and the rewards. */
import type { Handlers } from '../../../platform/http/handler';
import { listOwnRuns } from './history';
import { beginRun, issueRun } from './issue';
import type { RunPlugins } from './plugins';
import { getReplay } from './replays';
import { submitRun } from './submit';

type RunPath =
  `games/${'start_run' | 'begin_run' | 'update_user_coins' | 'get_game_scoreboard' | 'get_replay'}`;

export function runHandlers(plugins: RunPlugins): Pick<Handlers, RunPath> {
  return {
    'games/start_run': (request, context) => issueRun(plugins, request, context),
    'games/begin_run': beginRun,
    'games/update_user_coins': (request, context) => submitRun(plugins, request, context),
    'games/get_game_scoreboard': listOwnRuns,
    'games/get_replay': getReplay,
  };
}
