import * as z from 'zod';
import type { CallTable } from '../call';
import { asPlayer, blankOr, instant, mailedToken, nothing, requiredText } from '../fields';
import { t } from '../messages';
import { AVATARS } from './avatars';
import { age, email, emailAddress, mobileNumber, password, userName } from './fields';

export const login = z.object({
  user_id: z.string(),
  token: z.string().describe('For `Authorization: Bearer`. A browser gets it as a cookie too.'),
});

const profile = z.object({
  user_id: z.string(),
  user_name: z.string(),
  email_address: z.string().nullable(),
  phone_number: z.string().nullable(),
  address: z.string().nullable(),
  avatar: z.string().nullable(),
  total_coin: z.int(),
  email_verified: z.boolean(),
  pending_email: z.string().nullable().describe('A new address that awaits its confirmation.'),
  has_password: z.boolean(),
  is_child: z.boolean(),
  referral_code: z.string(),
  referral_redeemed: z.boolean(),
  newcomer_until: instant.describe('Until then she may redeem a referral code.'),
});

export const accountData = z.record(z.string(), z.unknown()).describe('Save it as a JSON file.');

export type Login = z.output<typeof login>;
export type Profile = z.output<typeof profile>;

const avatar = z.enum(AVATARS, t('Please choose one of the avatars'));

const withCurrentPassword = asPlayer.extend({
  current_password: z.string().max(100).default('').describe('Needed if the account has one.'),
});

const entering = {
  'user/user_register': {
    summary: 'Create an account and log in',
    once: true,
    access: 'anyone',
    request: z.object({
      email_address: emailAddress,
      password,
      user_name: userName,
      mobile_number: mobileNumber,
      age: age.optional().describe('Not stored. A child is sent to user/register_child.'),
    }),
    response: login,
  },
  'user/user_login': {
    summary: 'Log in with an e-mail address and a password',
    access: 'anyone',
    request: z.object({ email_address: emailAddress, password }),
    response: login,
  },
  'user/social_login': {
    summary: 'Log in or register with a Google ID token or a Facebook access token',
    access: 'anyone',
    request: z.object({
      type: z.enum(['google', 'facebook']),
      token: requiredText('token', 4096),
      age: age.optional(),
      register: z.boolean().default(true).describe('False until a newcomer’s age has been asked.'),
    }),
    response: login.extend({ is_new: z.boolean().describe('The account was made just now.') }),
  },
  'user/get_login': {
    summary: 'Whose login this request carries, if anyone’s',
    access: 'anyone',
    request: nothing,
    response: z.object({ user_id: z.string().nullable() }),
  },
  'user/logout': {
    summary: 'Revoke the caller’s token',
    request: asPlayer,
    response: nothing,
  },
  'user/logout_everywhere': {
    summary: 'Revoke all of the caller’s tokens, this one included',
    request: asPlayer,
    response: nothing,
  },
} as const satisfies CallTable;

const credentials = {
  'user/forgot_password': {
    summary: 'Mail a reset link for this address’s account and its children’s, if there are any',
    once: true,
    access: 'anyone',
    success: t('If this address has an account, a reset link is on its way.'),
    request: z.object({ email_address: email(t('Please enter the valid Email Address')) }),
    response: nothing,
  },
  'user/check_reset_link': {
    summary: 'How the account of a reset link logs in. A link that no longer works gets 201',
    access: 'anyone',
    request: z.object({ token: mailedToken }),
    response: z.object({
      email_address: z.string().nullable(),
      nickname: z.string().nullable().describe('For a child, who logs in by it.'),
    }),
  },
  'user/reset_password': {
    summary: 'Set a new password from a mailed link, and end every login',
    once: true,
    access: 'anyone',
    success: t('Your password has been changed. You can log in with it now.'),
    request: z.object({ token: mailedToken, password }),
    response: nothing,
  },
  'user/change_password': {
    summary: 'Change the password, and end the other logins',
    once: true,
    success: t('Your password has been changed.'),
    request: withCurrentPassword.extend({ password }),
    response: profile,
  },
  'user/change_email': {
    summary: 'Mail a link to a new address, which replaces the old one once it is confirmed',
    once: true,
    success: t('Please open the link that we sent to your new address.'),
    request: withCurrentPassword.extend({ email_address: emailAddress }),
    response: profile,
  },
  'user/cancel_email_change': {
    summary: 'Keep the present address, and end the links sent to the new one',
    request: asPlayer,
    response: profile,
  },
  'user/verify_email': {
    summary: 'Confirm an address from a mailed link. The account’s owner must be logged in',
    once: true,
    success: t('Your Email Address is confirmed.'),
    request: asPlayer.extend({ token: mailedToken }),
    response: profile,
  },
  'user/resend_verification': {
    summary: 'Mail the confirmation link again',
    once: true,
    success: t('We have sent you a new link.'),
    request: asPlayer,
    response: nothing,
  },
} as const satisfies CallTable;

const ownData = {
  'user/get_my_profile': {
    summary: 'The caller’s profile',
    request: asPlayer,
    response: profile,
  },
  'user/edit_profile': {
    summary: 'Change the fields that are sent. Blank text clears a phone number or an address',
    success: t('Your profile has been saved.'),
    request: asPlayer.extend({
      user_name: userName.optional(),
      phone_number: blankOr(mobileNumber),
      address: blankOr(requiredText(t('Address'), 300)),
    }),
    response: profile,
  },
  'user/update_avatar': {
    summary: 'Choose an avatar',
    request: asPlayer.extend({ avatar }),
    response: profile,
  },
  'user/export_my_data': {
    summary: 'Everything that the site holds about the caller',
    request: asPlayer,
    response: accountData,
  },
  'user/delete_account': {
    summary: 'Delete the caller’s account with its scores and coins, for good',
    success: t('Your account has been deleted.'),
    request: withCurrentPassword,
    response: nothing,
  },
} as const satisfies CallTable;

export const accountCalls = { ...entering, ...credentials, ...ownData };
