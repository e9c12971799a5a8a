import * as z from 'zod';
import { emailAddress } from '../accounts/fields';
import type { CallTable } from '../call';
import { mailedToken, nothing } from '../fields';
import { t } from '../messages';

export const newsletterCalls = {
  'user/create_user_subscription': {
    summary: 'Ask for the newsletter. The address is mailed a link to confirm it',
    once: true,
    access: 'anyone',
    success: t('Please check your inbox to confirm your subscription.'),
    request: z.object({ email_address: emailAddress }),
    response: nothing,
  },
  'user/confirm_subscription': {
    summary: 'Confirm a subscription',
    access: 'anyone',
    success: t('You are subscribed.'),
    request: z.object({ token: mailedToken }),
    response: nothing,
  },
  'user/user_email_unsubscribe': {
    summary: 'Leave the newsletter by a mail’s token, or have such a link mailed to an address',
    once: true,
    access: 'anyone',
    request: z
      .object({ token: mailedToken.optional(), email_address: emailAddress.optional() })
      .refine(({ token, email_address }) => token ?? email_address, {
        error: t('Email Address is required'),
        path: ['email_address'],
      }),
    response: z.object({
      unsubscribed: z.boolean().describe('False when a link was asked for instead.'),
    }),
  },
} as const satisfies CallTable;
