import * as z from 'zod';
import { emailAddress } from '../accounts/fields';
import type { CallTable } from '../call';
import { blankOr, instant, nothing, required, requiredText } from '../fields';
import { currency, money } from '../store/calls';
import { STAFF_ROLES } from './constants';
import { byId, paged, searching } from './fields';

/** bcrypt reads no further. */
const MAX_PASSWORD_BYTES = 72;

export const staffPassword = required('Password')
  .min(12, 'A staff password must be at least 12 characters')
  .refine(
    (password) => new TextEncoder().encode(password).length <= MAX_PASSWORD_BYTES,
    `A staff password must not exceed ${MAX_PASSWORD_BYTES} bytes`,
  );

const role = z.enum(STAFF_ROLES);

export const member = z.object({
  id: z.int(),
  email: z.string(),
  role,
  created_at: instant,
  two_step: z.enum(['on', 'off', 'required']).describe('Required of a public site’s admins.'),
});

const code = requiredText('Code', 40);

const auditEntry = z.object({
  id: z.int(),
  actor: z.string(),
  action: z.string(),
  subject: z.string(),
  subject_name: z.string().nullable().describe('Today’s name for a subject that is an id.'),
  reason: z.string(),
  changes: z.array(z.object({ field: z.string(), from: z.string(), to: z.string() })),
  created_at: instant,
});

const dayFigures = z.object({
  day: z.iso.date(),
  plays: z.int(),
  players: z.int().describe('Accounts that finished a recorded run.'),
  sign_ups: z.int(),
  coins: z.int().describe('Given out.'),
  refused_runs: z.int(),
  sales: money.nullable().describe('Orders that stand as paid. Null for a moderator.'),
  failed_mail: z.int().describe('Attempts that failed. Each mail is tried again.'),
});

export type StaffMember = z.output<typeof member>;
export type AuditEntry = z.output<typeof auditEntry>;
export type DayFigures = z.output<typeof dayFigures>;

export const staffCalls = {
  'admin/login': {
    summary: 'Sign in as staff, for twelve hours',
    access: 'anyone',
    request: z.object({
      email_address: emailAddress,
      password: required('Password').max(200, 'Password must not exceed 200 characters'),
      code: blankOr(code).describe('With two-step sign-in: the app’s code, or a recovery code.'),
    }),
    response: member.extend({ token: z.string().describe('A browser gets it as a cookie too.') }),
  },
  'admin/logout': {
    summary: 'Revoke the caller’s staff token',
    beforeTwoStep: true,
    access: 'moderator',
    request: nothing,
    response: nothing,
  },
  'admin/get_me': {
    summary: 'The member of staff who is calling',
    beforeTwoStep: true,
    access: 'moderator',
    request: nothing,
    response: member,
  },
  'admin/change_password': {
    summary: 'Change the caller’s staff password, and end her other sign-ins',
    once: true,
    access: 'moderator',
    success: 'Your password has been changed.',
    request: z.object({
      current_password: requiredText('Current password', 200),
      password: staffPassword,
    }),
    response: nothing,
  },
  'admin/begin_two_step': {
    summary: 'A key for the caller’s authenticator app. It counts once it is confirmed',
    access: 'moderator',
    beforeTwoStep: true,
    request: nothing,
    response: z.object({ key: z.string(), uri: z.string().describe('For a QR code.') }),
  },
  'admin/confirm_two_step': {
    summary:
      'Turn two-step sign-in on with the app’s first code, and end the caller’s other sign-ins',
    access: 'moderator',
    beforeTwoStep: true,
    once: true,
    request: z.object({ code }),
    response: z.object({ recovery_codes: z.array(z.string()).describe('Never shown again.') }),
  },
  'admin/end_two_step': {
    summary: 'Turn the caller’s two-step sign-in off, as before a move to a new phone',
    access: 'moderator',
    success: 'Two-step sign-in is off.',
    once: true,
    request: z.object({ code }),
    response: nothing,
  },
  'admin/list_staff': {
    summary: 'Every member of staff',
    access: 'admin',
    request: nothing,
    response: z.object({ staff: z.array(member) }),
  },
  'admin/create_staff': {
    summary: 'Add a member of staff',
    once: true,
    access: 'admin',
    request: z.object({ email_address: emailAddress, role, password: staffPassword }),
    response: member,
  },
  'admin/set_staff_role': {
    summary: 'Change another member’s role',
    access: 'admin',
    request: byId.extend({ role }),
    response: member,
  },
  'admin/delete_staff': {
    summary: 'Remove another member, whose sign-ins end at once',
    access: 'admin',
    request: byId,
    response: nothing,
  },
  'admin/list_audit': {
    summary: 'Every change that staff made, newest first. A query matches actor, action or subject',
    access: 'admin',
    request: searching,
    response: z.object({ entries: z.array(auditEntry), ...paged }),
  },
  'admin/get_dashboard': {
    summary: 'The site’s figures for each UTC day, oldest first, and what waits for staff',
    access: 'moderator',
    request: z.object({ days: z.int().min(1).max(365).default(30) }),
    response: z.object({
      days: z.array(dayFigures),
      currency,
      faults: z.array(z.string()).describe('What an admin should put right.'),
      totals: z.object({ players: z.int(), games: z.int() }),
      waiting: z.object({
        messages: z.int(),
        events: z.int(),
        prizes: z.int(),
        reported_games: z.int(),
        mail: z.int(),
      }),
    }),
  },
} as const satisfies CallTable;
