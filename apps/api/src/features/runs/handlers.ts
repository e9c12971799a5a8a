import type { Handlers } from '../../platform/http/handler';
import { listOwnRuns } from './history';
import { getReplay } from './replays';
import { startRun } from './start';
import { submitRun } from './submit';

export const runHandlers = {
  'games/start_run': startRun,
  'games/update_user_coins': submitRun,
  'games/get_game_scoreboard': listOwnRuns,
  'games/get_replay': getReplay,
} satisfies Partial<Handlers>;
