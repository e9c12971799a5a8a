import * as z from 'zod';
import type { CallTable } from '../call';
import { instant, nothing, requiredText } from '../fields';

const nightlyBackup = z.object({ name: z.string(), bytes: z.int(), created_at: instant });

export type NightlyBackup = z.output<typeof nightlyBackup>;

export const backupCalls = {
  'admin/list_backups': {
    summary: 'The nightly backups, newest first',
    access: 'admin',
    request: nothing,
    response: z.object({
      backups: z.array(nightlyBackup),
      kept: z.int().describe('For how many days. At 0 none are made.'),
      place: z.enum(['folder', 'bucket']),
      is_under_way: z.boolean(),
      fault: z.string().nullable(),
    }),
  },
  'admin/back_up': {
    summary: 'Make a backup now, in the background. It replaces today’s',
    access: 'admin',
    request: nothing,
    response: nothing,
  },
  'admin/link_to_backup': {
    summary: 'A link to a backup. It works for five minutes',
    access: 'admin',
    request: z.object({ name: requiredText('name', 100) }),
    response: z.object({ url: z.string() }),
  },
} as const satisfies CallTable;
