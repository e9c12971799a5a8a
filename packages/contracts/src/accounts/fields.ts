/** The rules of the account forms. They run in the order written, and the first failure is shown. */
import * as z from 'zod';
import { required, requiredText } from '../fields';
import { t } from '../messages';
import { withPlainDigits } from '../site/languages';
import { PASSWORD_LENGTH } from './rules';

const EMAIL_PATTERN = /^[^\s@<>()[\],;:"\\\p{C}]+@(?:[\p{L}\p{N}-]+\.)+\p{L}{2,}$/u;

/** Marks and joiners are parts of letters in many scripts. */
const NAME_PATTERN = /^[\p{L}\p{Nd}](?:[\p{L}\p{M}\p{Nd} ]|\u200c|\u200d)*$/u;

/** Six to fifteen characters, of which at least six are digits. */
const MOBILE_PATTERN = /^(?=(?:[+-]*\d){6})[\d+-]{6,15}$/;

export function email(formatMessage = t('Please enter a valid Email Address')): z.ZodString {
  return required(t('Email Address'))
    .trim()
    .toLowerCase()
    .max(100, { error: t('Email must not exceed 100 characters'), abort: true })
    .regex(EMAIL_PATTERN, formatMessage);
}

export const emailAddress = email();

export const password = required(t('Password'))
  .min(PASSWORD_LENGTH.least, t('Password must be at least 5 characters'))
  .max(PASSWORD_LENGTH.most, t('Password must not exceed 16 characters'))
  .regex(/^.{5,16}$/u, t('Password must be between 6 and 16 characters'));

export const userName = required(t('User Name'))
  .overwrite((name) => name.normalize('NFC').replaceAll(/\s+/g, ' ').trim())
  .min(3, t('User Name must be at least 3 characters'))
  .max(30, t('User Name must not exceed 30 characters'))
  .regex(NAME_PATTERN, t('User Name must contain only letters, numbers, or spaces'));

export const mobileNumber = required(t('Mobile Number'))
  .overwrite((number) => withPlainDigits(number).replaceAll(/[\s()[\]]/g, ''))
  .regex(MOBILE_PATTERN, t('Enter a valid mobile number (digits, +, - allowed)'));

export const referralCode = requiredText(t('Referral code'), 40)
  .overwrite(withPlainDigits)
  .regex(/^\S*$/, t('Referral code cannot contain spaces'));

export const age = z.int(t('Please enter your age in years')).min(1).max(120);
