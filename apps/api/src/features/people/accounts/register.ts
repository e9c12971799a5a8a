import { t } from '../../../messages';
import type { Config } from '../../../platform/config';
import { refusal } from '../../../platform/failure';
import type { Handler } from '../../../platform/http/handler';
import { throttle } from '../../../platform/throttle';
import { sendVerification } from './email';
import { LIMITS } from './limits';
import { logIn } from './logins';
import { createPlayer } from './players';

export function checkAge({ CHILD_AGE }: Config, age: number | undefined): void {
  if (age !== undefined && age < CHILD_AGE) {
    throw refusal(t('Please register with a nickname and a parent’s Email Address'));
  }
}

export const register: Handler<'user/user_register'> = async (request, context) => {
  checkAge(context.config, request.age);
  await throttle(context, LIMITS.signUpsByAddress, context.address);
  const details = {
    name: request.user_name,
    email: request.email_address,
    phone: request.mobile_number,
    language: context.words.tag ?? null,
    passwordHash: await context.passwords.hash(request.password),
    createdAt: context.clock.now(),
  };
  const { id } = await context.db.$transaction(async (tx) => {
    const player = await createPlayer(tx, details);
    await sendVerification(context, tx, player, details.email);
    return player;
  });
  return logIn(context, id);
};
