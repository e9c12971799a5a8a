/** Proving an address, and changing it. A new address takes effect only once it is proved. */
import { t } from '../../../messages';
import { isDuplicate, type Player, type Transaction } from '../../../platform/database/client';
import { refusal } from '../../../platform/failure';
import type { Handler } from '../../../platform/http/handler';
import { throttleMail } from '../../../platform/mail/limits';
import { queueMail } from '../../../platform/mail/outbox';
import type { Services } from '../../../services';
import { changeNotice, verifyLetter } from './letters';
import { issueLink, readToken, useUp } from './mail-tokens';
import { checkCurrentPassword } from './password-login';
import { EMAIL_TAKEN, isChild, NOT_FOR_CHILDREN, toProfile } from './players';

export async function sendVerification(
  services: Services,
  tx: Transaction,
  player: Player,
  sentTo: string,
): Promise<void> {
  const url = await issueLink(services, tx, { purpose: 'verify', playerId: player.id, sentTo });
  await queueMail(services, tx, verifyLetter(sentTo, player, url));
}

export const resendVerification: Handler<'user/resend_verification'> = async (
  _request,
  context,
) => {
  const { db, player } = context;
  const unproved = player.pendingEmail ?? (player.emailVerified ? null : player.email);
  if (!unproved) throw refusal(t('You have no Email Address to confirm'));
  await throttleMail(context, unproved);
  await db.$transaction((tx) => sendVerification(context, tx, player, unproved));
  return {};
};

export const changeEmail: Handler<'user/change_email'> = async (request, context) => {
  const { db, player } = context;
  const email = request.email_address;
  if (isChild(player)) throw refusal(NOT_FOR_CHILDREN);
  await checkCurrentPassword(context, request.current_password);
  await throttleMail(context, email);
  if (await db.player.count({ where: { email } })) throw refusal(EMAIL_TAKEN);
  return db.$transaction(async (tx) => {
    await sendVerification(context, tx, player, email);
    return toProfile(
      await tx.player.update({ where: { id: player.id }, data: { pendingEmail: email } }),
    );
  });
};

export const cancelEmailChange: Handler<'user/cancel_email_change'> = (_request, { db, player }) =>
  db.$transaction(async (tx) => {
    const { id, pendingEmail: sentTo } = player;
    const kept = await tx.player.update({ where: { id }, data: { pendingEmail: null } });
    if (sentTo) await tx.mailToken.deleteMany({ where: { playerId: id, sentTo } });
    return toProfile(kept);
  });

/** The old address is told, and the links that it was sent stop working. */
async function switchAddress(
  services: Services,
  tx: Transaction,
  player: Player,
  email: string,
): Promise<Player> {
  await tx.mailToken.deleteMany({ where: { playerId: player.id } });
  if (player.email) {
    await queueMail(
      services,
      tx,
      changeNotice(services.config, player.email, player, 'email address'),
    );
  }
  const data = { email, emailVerified: true, pendingEmail: null };
  return tx.player.update({ where: { id: player.id }, data }).catch((error: unknown) => {
    throw isDuplicate(error) ? refusal(EMAIL_TAKEN) : error;
  });
}

/**
 * It takes the link and the login together. Otherwise a stranger could register someone's address,
 * and her click on the unexpected mail would vouch for the stranger's account.
 */
export const verifyEmail: Handler<'user/verify_email'> = async ({ token }, context) => {
  const grant = await readToken(context, 'verify', token);
  const { player, sentTo } = grant;
  if (player.id !== context.player.id) throw refusal(t('This link is for another account'));
  if (sentTo !== player.email && sentTo !== player.pendingEmail) {
    throw refusal(t('This link is for an address that the account no longer uses'));
  }
  const verified = await context.db.$transaction(async (tx) => {
    await useUp(tx, grant);
    return sentTo === player.email
      ? tx.player.update({ where: { id: player.id }, data: { emailVerified: true } })
      : switchAddress(context, tx, player, sentTo);
  });
  return toProfile(verified);
};
