import * as z from 'zod';
import type { CallTable } from '../call';
import { asPlayer, nothing } from '../fields';
import { AVATARS } from './avatars';
import { emailAddress, mobileNumber, password, userName } from './fields';

const login = z.object({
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
});

export type Login = z.output<typeof login>;
export type Profile = z.output<typeof profile>;

export const accountCalls = {
  'user/user_register': {
    summary: 'Create an account and log in',
    access: 'anyone',
    request: z.object({
      email_address: emailAddress,
      password,
      user_name: userName,
      mobile_number: mobileNumber,
    }),
    response: login,
  },
  'user/user_login': {
    summary: 'Log in with an e-mail address and a password',
    access: 'anyone',
    request: z.object({ email_address: emailAddress, password }),
    response: login,
  },
  'user/logout': {
    summary: 'Revoke the caller’s token',
    request: asPlayer,
    response: nothing,
  },
  'user/get_my_profile': {
    summary: 'The caller’s profile',
    request: asPlayer,
    response: profile,
  },
  'user/update_avatar': {
    summary: 'Choose an avatar',
    request: asPlayer.extend({ avatar: z.enum(AVATARS, 'Please choose one of the avatars') }),
    response: profile,
  },
} as const satisfies CallTable;
