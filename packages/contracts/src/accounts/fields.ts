/** The rules of the account forms. They run in the order written, and the first failure is shown. */
import * as z from 'zod';
import { required, requiredText } from '../fields';
import { PASSWORD_LENGTH } from './rules';

const EMAIL_PATTERN = /^[^\s@<>()[\],;:"\\\p{C}]+@(?:[\p{L}\p{N}-]+\.)+\p{L}{2,}$/u;

/** Marks and joiners are parts of letters in many scripts. */
const NAME_PATTERN = /^[\p{L}\p{Nd}](?:[\p{L}\p{M}\p{Nd} ]|\u200c|\u200d)*$/u;

/** Six to fifteen characters, of which at least six are digits. */
const MOBILE_PATTERN = /^(?=(?:[+-]*\d){6})[\d+-]{6,15}$/;

export function email(formatMessage = 'Please enter a valid Email Address'): z.ZodString {
  return required('Email Address')
    .trim()
    .toLowerCase()
    .max(100, { error: 'Email must not exceed 100 characters', abort: true })
    .regex(EMAIL_PATTERN, formatMessage);
}

export const emailAddress = email();

export const password = required('Password')
  .min(PASSWORD_LENGTH.least, 'Password must be at least 5 characters')
  .max(PASSWORD_LENGTH.most, 'Password must not exceed 16 characters')
  .regex(/^.{5,16}$/u, 'Password must be between 6 and 16 characters');

export const userName = required('User Name')
  .overwrite((name) => name.normalize('NFC').replaceAll(/\s+/g, ' ').trim())
  .min(3, 'User Name must be at least 3 characters')
  .max(30, 'User Name must not exceed 30 characters')
  .regex(NAME_PATTERN, 'User Name must contain only letters, numbers, or spaces');

export const mobileNumber = required('Mobile Number')
  .overwrite((number) => number.replaceAll(/[\s()[\]]/g, ''))
  .regex(MOBILE_PATTERN, 'Enter a valid mobile number (digits, +, - allowed)');

export const referralCode = requiredText('Referral code', 40).regex(
  /^\S*$/,
  'Referral code cannot contain spaces',
);

export const age = z.int('Please enter your age in years').min(1).max(120);
