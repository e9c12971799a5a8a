import type { Player, Transaction } from '../../../platform/database/client';
import type { Handler } from '../../../platform/http/handler';
import { throttleMail } from '../../../platform/mail/limits';
import { queueMail } from '../../../platform/mail/outbox';
import { forgive } from '../../../platform/throttle';
import type { Services } from '../../../services';
import { changeNotice, resetLetter } from './letters';
import { LIMITS } from './limits';
import { issueLink, readToken, useUp } from './mail-tokens';
import { checkCurrentPassword } from './password-login';
import { isChild, lockPlayer, mailboxOf, toProfile } from './players';

/** Whoever knew the old password loses what it got them: reset links, and a change of address. */
async function setPassword(
  services: Services,
  tx: Transaction,
  playerId: string,
  passwordHash: string,
): Promise<Player> {
  const data = { passwordHash, pendingEmail: null };
  const player = await tx.player.update({ where: { id: playerId }, data });
  await tx.mailToken.deleteMany({ where: { playerId, purpose: 'reset' } });
  const to = mailboxOf(player);
  if (to) await queueMail(services, tx, changeNotice(services.config, to, player, 'password'));
  return player;
}

export const forgotPassword: Handler<'user/forgot_password'> = async (request, context) => {
  const sentTo = request.email_address;
  await throttleMail(context, sentTo);
  await context.db.$transaction(async (tx) => {
    const where = { OR: [{ email: sentTo }, { parentEmail: sentTo }] };
    for (const player of await tx.player.findMany({ where })) {
      const url = await issueLink(context, tx, { purpose: 'reset', playerId: player.id, sentTo });
      await queueMail(context, tx, {
        ...resetLetter(sentTo, player, url),
        language: context.words.tag,
      });
    }
  });
  return {};
};

export const checkResetLink: Handler<'user/check_reset_link'> = async ({ token }, context) => {
  const { player } = await readToken(context, 'reset', token);
  return { email_address: player.email, nickname: isChild(player) ? player.name : null };
};

export const resetPassword: Handler<'user/reset_password'> = async (
  { token, password },
  context,
) => {
  const grant = await readToken(context, 'reset', token);
  const { playerId } = grant;
  const passwordHash = await context.passwords.hash(password);
  await context.db.$transaction(async (tx) => {
    await lockPlayer(tx, playerId);
    await useUp(tx, grant);
    const player = await setPassword(context, tx, playerId, passwordHash);
    await tx.login.deleteMany({ where: { playerId } });

    // The mailbox's owner has appeared. Whoever made the account in her name is shut out.
    if (player.email === grant.sentTo && !player.emailVerified) {
      await tx.identity.deleteMany({ where: { playerId } });
      await tx.player.update({ where: { id: playerId }, data: { emailVerified: true } });
    }
  });
  await forgive(context, LIMITS.wrongLoginsByAccount, playerId);
  return {};
};

export const changePassword: Handler<'user/change_password'> = async (request, context) => {
  const { db, passwords, player, loginId } = context;
  await checkCurrentPassword(context, request.current_password);
  const passwordHash = await passwords.hash(request.password);
  return db.$transaction(async (tx) => {
    const changed = await setPassword(context, tx, player.id, passwordHash);
    await tx.login.deleteMany({ where: { playerId: player.id, id: { not: loginId } } });
    return toProfile(changed);
  });
};
