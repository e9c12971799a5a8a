import * as z from 'zod';
import type { CallTable } from '../call';
import { requiredLine } from '../design/lists';
import { instant, nothing, requiredText } from '../fields';
import { byId, idUnlessNew, was } from './fields';

const text = z.object({
  subject: requiredLine('Subject', 150),
  markdown: requiredText('Text', 20_000),
});
const maxBytes = 256 * 1024;

const newsletter = z.object({
  id: z.int(),
  subject: z.string(),
  markdown: z.string(),
  status: z.enum(['draft', 'sending', 'stopped', 'sent']),
  started_at: instant.nullable(),
  recipients: z.int().describe('So far.'),
});
export type Newsletter = z.output<typeof newsletter>;

export const managedNewsletterCalls = {
  'admin/list_newsletters': {
    summary: 'The newsletters, newest first',
    access: 'admin',
    request: nothing,
    response: z.object({
      newsletters: z.array(newsletter),
      subscribers: z.int().describe('Confirmed ones.'),
    }),
  },
  'admin/save_newsletter': {
    summary: 'Add or change a draft',
    access: 'admin',
    once: true,
    maxBytes,
    request: text.extend({ id: idUnlessNew, was }),
    response: newsletter,
  },
  'admin/preview_newsletter': {
    summary: 'A text as subscribers would get it',
    access: 'admin',
    maxBytes,
    request: text,
    response: z.object({ html: z.string() }),
  },
  'admin/test_newsletter': {
    summary: 'Mail a newsletter to the caller alone',
    access: 'admin',
    once: true,
    request: byId,
    response: nothing,
  },
  'admin/send_newsletter': {
    summary: 'Mail a draft to every confirmed subscriber, or go on with one that was stopped',
    access: 'admin',
    once: true,
    request: byId.extend({ was }),
    response: nothing,
  },
  'admin/stop_newsletter': {
    summary: 'Stop sending a newsletter',
    access: 'admin',
    request: byId,
    response: nothing,
  },
  'admin/delete_newsletter': {
    summary: 'Delete a newsletter that is not being sent',
    access: 'admin',
    request: byId,
    response: nothing,
  },
} as const satisfies CallTable;
