import * as z from 'zod';
import type { CallTable } from '../call';
import { nothing, requiredText } from '../fields';
import { PLATFORMS } from './platforms';

export const trackingCalls = {
  'user/update_user_page_visit': {
    summary: 'Record that a device came from a campaign. Answers 404 unless TRACKING is on',
    access: 'anyone',
    request: z.object({
      device_id: z.guid(),
      time_zone: requiredText('time_zone', 100),
      country: requiredText('country', 100),
      job_role: requiredText('job_role', 200).default('none'),
      ad_id: requiredText('ad_id', 200),
      platform: z.enum(PLATFORMS),
    }),
    response: nothing,
  },
} as const satisfies CallTable;
