import { MESSAGES } from '@playloft/contracts';
import { t } from '../../../messages';
import type { Player } from '../../../platform/database/client';
import { refusal } from '../../../platform/failure';
import type { Context, Handler, PlayerContext } from '../../../platform/http/handler';
import { forgive, isWithin, refund, throttle } from '../../../platform/throttle';
import { LIMITS } from './limits';
import { logIn } from './logins';

/** Counts a try at logging in against its address. Returns what takes that back. */
export async function countTry(context: Context): Promise<() => Promise<void>> {
  // That address is everybody's, and closing it would close the site.
  if (context.unlistedProxy) return async () => {};
  await throttle(context, LIMITS.wrongLoginsByAddress, context.address);
  return () => refund(context, LIMITS.wrongLoginsByAddress, context.address);
}

/**
 * Checks a password, counting wrong ones against the account and against the address. A name that
 * has no account is counted and timed like one that has.
 */
export async function isRightPassword(
  context: Context,
  account: Pick<Player, 'id' | 'passwordHash'>,
  password: string,
): Promise<boolean> {
  const { address } = context;
  const pair = `${address} ${account.id}`;
  await throttle(context, LIMITS.wrongLoginsByAccount, account.id);
  const takeBack = await countTry(context);
  const isSuspect = !(await isWithin(context, LIMITS.wrongLoginsUnsuspected, address));
  if (isSuspect) await throttle(context, LIMITS.wrongLoginsOfSuspect, pair);
  if (!(await context.passwords.matches(password, account.passwordHash))) return false;

  await takeBack();
  await refund(context, LIMITS.wrongLoginsUnsuspected, address);
  await forgive(context, LIMITS.wrongLoginsByAccount, account.id);
  if (isSuspect) await forgive(context, LIMITS.wrongLoginsOfSuspect, pair);
  return true;
}

export function noAccount(name: string): Pick<Player, 'id' | 'passwordHash'> {
  return { id: `unknown ${name}`, passwordHash: null };
}

/** A device left logged in is not enough to take an account or to destroy it. */
export async function checkCurrentPassword(
  context: PlayerContext,
  password: string,
): Promise<void> {
  if (context.player.passwordHash === null) return;
  if (!(await isRightPassword(context, context.player, password))) {
    throw refusal(t('Your current password is incorrect'));
  }
}

export const logInByEmail: Handler<'user/user_login'> = async (request, context) => {
  const email = request.email_address;
  const account = (await context.db.player.findUnique({ where: { email } })) ?? noAccount(email);
  if (!(await isRightPassword(context, account, request.password)))
    throw refusal(MESSAGES.wrongLogin);
  return logIn(context, account.id);
};
