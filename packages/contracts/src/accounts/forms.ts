/** What the account forms check. Each is its call's request, plus what only a form asks. */
import { childCalls } from '../children/calls';
import { required } from '../fields';
import { t } from '../messages';
import { MESSAGES } from '../sentences';
import { accountCalls } from './calls';

const confirmation = { confirm_password: required(t('Confirm Password')) };

function passwordsMatch(form: { password: string; confirm_password: string }): boolean {
  return form.password === form.confirm_password;
}

/** `when` runs the rule even while other fields fail, so the form shows every fault at once. */
const mismatch = { error: MESSAGES.passwordsDiffer, path: ['confirm_password'], when: () => true };

export const loginForm = accountCalls['user/user_login'].request;

export const registerForm = accountCalls['user/user_register'].request
  .extend(confirmation)
  .refine(passwordsMatch, mismatch);

export const childRegisterForm = childCalls['user/register_child'].request
  .extend(confirmation)
  .refine(passwordsMatch, mismatch);

export const resetPasswordForm = accountCalls['user/reset_password'].request
  .extend(confirmation)
  .refine(passwordsMatch, mismatch);

export const changePasswordForm = accountCalls['user/change_password'].request
  .extend(confirmation)
  .refine(passwordsMatch, mismatch);
