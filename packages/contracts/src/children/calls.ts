import * as z from 'zod';
import { accountData, login } from '../accounts/calls';
import { age, emailAddress, password, userName } from '../accounts/fields';
import type { CallTable } from '../call';
import { instant, mailedToken, nothing } from '../fields';
import { t } from '../messages';

const child = z.object({
  user_name: z.string(),
  avatar: z.string().nullable(),
  created_at: instant,
  confirmed: z.boolean(),
});

export type Child = z.output<typeof child>;

const asParent = z.object({ token: mailedToken });

export const childCalls = {
  'user/suggest_nicknames': {
    summary: 'Free nicknames. A child’s account must take one of this kind',
    access: 'anyone',
    request: nothing,
    response: z.object({ nicknames: z.array(z.string()) }),
  },
  'user/register_child': {
    summary: 'Create a child’s account, which works once a parent confirms it by mail',
    once: true,
    access: 'anyone',
    success: t('We have written to your parent. You can log in as soon as they say yes.'),
    request: z.object({
      parent_email: emailAddress,
      password,
      user_name: userName,
      age: age.optional(),
    }),
    response: nothing,
  },
  'user/child_login': {
    summary: 'Log in to a child’s account by its nickname',
    access: 'anyone',
    request: z.object({ user_name: userName, password }),
    response: login,
  },
  'parent/request_links': {
    summary: 'Mail a parent a new link for each child’s account, if there are any',
    once: true,
    access: 'anyone',
    success: t('If a child’s account names this address, a link is on its way.'),
    request: z.object({ parent_email: emailAddress }),
    response: nothing,
  },
  'parent/get_child': {
    summary: 'The account that a parent’s link is for',
    access: 'anyone',
    request: asParent,
    response: child,
  },
  'parent/confirm_child': {
    summary: 'Let the child use the account',
    access: 'anyone',
    request: asParent,
    response: child,
  },
  'parent/export_child': {
    summary: 'Everything that the site holds about the child',
    access: 'anyone',
    request: asParent,
    response: accountData,
  },
  'parent/delete_child': {
    summary: 'Delete the child’s account, for good',
    once: true,
    access: 'anyone',
    success: t('The account has been deleted.'),
    request: asParent,
    response: nothing,
  },
} as const satisfies CallTable;
