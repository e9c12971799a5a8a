/** What matches, races and challenges share. */
import * as z from 'zod';
import type { CallTable } from '../call';
import { asPlayer, instant, nothing, requiredText } from '../fields';
import { t } from '../messages';
import { withPlainDigits } from '../site/languages';

/** A call that visitors make too, each under a nickname that the server made up. */
export const asGuest = asPlayer.extend({
  nickname: z
    .string()
    .max(40)
    .optional()
    .describe('A visitor’s nickname from an earlier answer. Any other text gets her a new one.'),
});

/** Ids are compared as text, so they are brought to one case. */
export function roomId(name: string): z.ZodUUID {
  return z.uuid(`${name} must come from a link or an earlier answer`).toLowerCase();
}

export const roomToken = z.string().min(1).max(100);

export const person = z.object({
  name: z.string(),
  avatar: z.string().nullable(),
  is_guest: z.boolean().describe('She has no account.'),
  is_you: z.boolean().describe('By the token, or by the login.'),
});

export type Person = z.output<typeof person>;

export const roomCalls = {
  'rooms/find': {
    summary: 'The match or race that has this code. Case, spaces and dashes do not matter',
    access: 'anyone',
    request: z.object({ code: requiredText(t('Code'), 40).overwrite(withPlainDigits) }),
    response: z.object({ path: z.string() }),
  },
  'rooms/get_time': {
    summary: 'The server’s time, against which to read a room’s deadlines',
    access: 'anyone',
    request: nothing,
    response: z.object({ now: instant }),
  },
} as const satisfies CallTable;

export type RoomCallPath = keyof typeof roomCalls;
