import type { Handler } from '../../platform/http/handler';
import { throttle } from '../../platform/throttle';
import { LIMITS } from './limits';
import { logIn } from './logins';
import { createPlayer } from './players';

export const register: Handler<'user/user_register'> = async (request, context) => {
  await throttle(context, LIMITS.signUpsByAddress, context.address);
  const player = await createPlayer(context.db, {
    name: request.user_name,
    email: request.email_address,
    phone: request.mobile_number,
    passwordHash: await context.passwords.hash(request.password),
    createdAt: context.clock.now(),
  });
  return logIn(context, player.id);
};
