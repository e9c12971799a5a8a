import fc from 'fast-check';
import { expect, test } from 'vitest';
import type * as z from 'zod';
import { emailAddress, mobileNumber, password, referralCode, userName } from './fields';
import { registerForm } from './forms';

const BAD_EMAIL = 'Please enter a valid Email Address';
const BAD_NAME = 'User Name must contain only letters, numbers, or spaces';
const BAD_MOBILE = 'Enter a valid mobile number (digits, +, - allowed)';

const faults: [z.ZodType, unknown, string][] = [
  [emailAddress, undefined, 'Email Address is required'],
  [emailAddress, '  ', 'Email Address is required'],
  [emailAddress, `${'a'.repeat(96)}@b.co`, 'Email must not exceed 100 characters'],
  [emailAddress, 'a@b.c', BAD_EMAIL],
  [emailAddress, 'a@b..co', BAD_EMAIL],
  [emailAddress, 'a@b.co,c@d.co', BAD_EMAIL],
  [emailAddress, 'a@b.co\r\nBcc: c@d.co', BAD_EMAIL],
  [password, '', 'Password is required'],
  [password, '1234', 'Password must be at least 5 characters'],
  [password, 'x'.repeat(17), 'Password must not exceed 16 characters'],
  [password, 'two\nlines', 'Password must be between 6 and 16 characters'],
  [userName, '', 'User Name is required'],
  [userName, ' ab ', 'User Name must be at least 3 characters'],
  [userName, 'x'.repeat(31), 'User Name must not exceed 30 characters'],
  [userName, '<b>Ann</b>', BAD_NAME],
  [userName, 'Ann\u202e', BAD_NAME],
  [mobileNumber, '', 'Mobile Number is required'],
  [mobileNumber, '+-+-12345', BAD_MOBILE],
  [mobileNumber, '1'.repeat(16), BAD_MOBILE],
  [referralCode, '', 'Referral code is required'],
  [referralCode, 'AB CD', 'Referral code cannot contain spaces'],
];

test.each(faults)('fault %# has its message', (field, input, message) => {
  expect(field.safeParse(input).error?.issues[0]?.message).toBe(message);
});

test.each(['Zoë 99', 'Мария', '山田太郎', 'प्रिया', 'محمد علي', 'ณัฐพล', 'علی\u200cرضا'])(
  '%s is a name',
  (name) => expect(userName.parse(name)).toBe(name),
);

test.each(['o’neil+games@example.co.uk', 'josé@bücher.example'])('%s is an address', (address) => {
  expect(emailAddress.parse(` ${address.toUpperCase()} `)).toBe(address);
});

test('a field accepts its own output unchanged, so a form and the API agree', () => {
  const typed = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.emailAddress(),
    fc.stringMatching(/^[\d ()+-]{6,20}$/),
  );
  const fields = fc.constantFrom(emailAddress, userName, mobileNumber);
  const property = fc.property(fields, typed, (field, text) => {
    const once = field.safeParse(text);
    if (once.success) expect(field.parse(once.data)).toBe(once.data);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('the form shows a password mismatch beside its other faults', () => {
  const form = { password: 'secret', confirm_password: 'secrets' };
  expect(registerForm.safeParse(form).error?.issues).toContainEqual(
    expect.objectContaining({ path: ['confirm_password'], message: 'Passwords do not match' }),
  );
});
