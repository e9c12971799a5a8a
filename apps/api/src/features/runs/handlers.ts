import type { Handlers } from '../../platform/http/handler';
import { startRun } from './start';
import { submitRun } from './submit';

export const runHandlers = {
  'games/start_run': startRun,
  'games/update_user_coins': submitRun,
} satisfies Partial<Handlers>;
