import { MESSAGES } from '@playloft/contracts';
import type { Player } from '../../platform/database/client';
import { refusal } from '../../platform/failure';
import type { Context, Handler } from '../../platform/http/handler';
import { refund, throttle } from '../../platform/throttle';
import { LIMITS } from './limits';
import { logIn } from './logins';

/** Checks a password, counting wrong ones against the address and against the account's name. */
export async function isRightPassword(
  context: Context,
  account: string,
  password: string,
  player: Player | null,
): Promise<boolean> {
  await throttle(context, LIMITS.wrongLoginsByAddress, context.address);
  await throttle(context, LIMITS.wrongLoginsByAccount, account);
  if (!(await context.passwords.matches(password, player?.passwordHash))) return false;
  await refund(context, LIMITS.wrongLoginsByAddress, context.address);
  await refund(context, LIMITS.wrongLoginsByAccount, account);
  return true;
}

export const logInByEmail: Handler<'user/user_login'> = async (request, context) => {
  const email = request.email_address;
  const player = await context.db.player.findUnique({ where: { email } });
  const isRight = await isRightPassword(context, email, request.password, player);
  if (!player || !isRight) throw refusal(MESSAGES.wrongLogin);
  return logIn(context, player.id);
};
