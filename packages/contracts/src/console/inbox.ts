import * as z from 'zod';
import type { CallTable } from '../call';
import { instant, nothing, requiredText } from '../fields';
import { MESSAGE_STATUSES } from './constants';
import { byId, paged, searching } from './fields';

const kind = z.enum(['contact', 'feedback', 'application', 'report']);
const status = z.enum(MESSAGE_STATUSES);

const message = z.object({
  id: z.int(),
  kind,
  status,
  name: z.string().nullable(),
  email_address: z.string().nullable().describe('Without one, it cannot be answered.'),
  reported_id: z.string().nullable().describe('The player whom a report is about.'),
  user_id: z.string().nullable(),
  subject: z.string(),
  body: z.string(),
  details: z.record(z.string(), z.string()).describe('The form’s other fields, by their labels.'),
  created_at: instant,
  replies: z.array(z.object({ author: z.string(), body: z.string(), created_at: instant })),
});

const subscriber = z.object({
  id: z.string(),
  email_address: z.string(),
  requested_at: instant,
  confirmed_at: instant.nullable(),
});

export type InboxMessage = z.output<typeof message>;
export type Subscriber = z.output<typeof subscriber>;

export const inboxCalls = {
  'admin/list_messages': {
    summary: 'What the contact, feedback and job forms received, newest first',
    access: 'moderator',
    request: searching.extend({ kind: kind.optional(), status: status.optional() }),
    response: z.object({ messages: z.array(message), ...paged }),
  },
  'admin/set_message_status': {
    summary: 'Change a message’s status',
    access: 'moderator',
    request: byId.extend({ status }),
    response: message,
  },
  'admin/reply_to_message': {
    summary: 'Mail an answer to a message’s sender',
    once: true,
    access: 'moderator',
    success: 'Your reply is on its way.',
    request: byId.extend({ body: requiredText('Reply', 5000) }),
    response: message,
  },
  'admin/delete_message': {
    summary: 'Delete a message with its replies',
    access: 'admin',
    request: byId,
    response: nothing,
  },
  'admin/list_subscribers': {
    summary: 'The newsletter’s list, newest first',
    access: 'admin',
    request: searching,
    response: z.object({ subscribers: z.array(subscriber), ...paged }),
  },
  'admin/export_subscribers': {
    summary: 'The confirmed subscribers as CSV, each with her links to unsubscribe',
    access: 'admin',
    request: nothing,
    response: z.object({ file_name: z.string(), csv: z.string() }),
  },
  'admin/delete_subscriber': {
    summary: 'Take an address off the list',
    access: 'admin',
    request: z.object({ id: z.uuid() }),
    response: nothing,
  },
} as const satisfies CallTable;
