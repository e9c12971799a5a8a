import type { Handlers } from '../../../platform/http/handler';
import { attributionOf } from '../../people/staff/audit';
import { clearRun } from './clear';
import { listSuspects, reportReplay } from './queue';

export const reviewHandlers = {
  'games/report_replay': reportReplay,
  'admin/list_suspect_runs': listSuspects,

  async 'admin/clear_run'({ run_id }, context) {
    await clearRun(context, attributionOf(context), run_id);
    return {};
  },
} satisfies Partial<Handlers>;
