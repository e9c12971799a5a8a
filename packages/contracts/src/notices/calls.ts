import * as z from 'zod';
import type { CallTable } from '../call';
import { asPlayer, instant, nothing } from '../fields';
import { peer } from '../friends/calls';
import { worded } from '../worded';

const notice = z.object({
  id: z.int(),
  kind: z.enum(['turn', 'invitation', 'challenge', 'beaten', 'prize', 'request', 'friend']),
  text: worded(),
  link: z.string().describe('A path on this site.'),
  from: peer.nullable(),
  created_at: instant,
  read: z.boolean(),
});

export type Notice = z.output<typeof notice>;

const endpoint = z.url({ protocol: /^https?$/ }).max(1000);

function base64url(name: string, length: number): z.ZodString {
  const form = new RegExp(`^[\\w-]{${length}}=*$`);
  return z
    .string()
    .max(length + 2)
    .regex(form, `${name} must be as the browser gave it`);
}

export const noticeCalls = {
  'inbox/check': {
    summary: 'How many notices are unread. Asking also tells the caller’s friends that she is here',
    request: asPlayer,
    response: z.object({ unread: z.int() }),
  },
  'inbox/get_notices': {
    summary: 'The caller’s notices, 50 at most: the unread first, and then the newest',
    request: asPlayer,
    response: z.object({
      notices: z.array(notice),
      push_key: z.string().nullable().describe('The site’s VAPID key. Null for a child.'),
      is_pushing: z.boolean().describe('Whether this login has asked for web push.'),
    }),
  },
  'inbox/mark_read': {
    summary: 'Mark notices as read',
    request: asPlayer.extend({ ids: z.array(z.int32()).max(50) }),
    response: nothing,
  },
  'inbox/start_push': {
    summary: 'Have notices pushed to this browser, until this login ends. Never for a child',
    request: asPlayer.extend({
      endpoint,
      keys: z.object({ p256dh: base64url('p256dh', 87), auth: base64url('auth', 22) }),
    }),
    response: nothing,
  },
  'inbox/stop_push': {
    summary: 'Stop pushing to this browser',
    request: asPlayer,
    response: nothing,
  },
} as const satisfies CallTable;
