import { MESSAGES } from '@playloft/contracts';
import { at } from '@playloft/engine/rules';
import { t } from '../../../messages';
import type { Player, Provider, Transaction } from '../../../platform/database/client';
import { messageOf, refusal } from '../../../platform/failure';
import type { Context, Handler } from '../../../platform/http/handler';
import { sendVerification } from './email';
import { logIn } from './logins';
import { freeNicknames } from './nicknames';
import { countTry } from './password-login';
import { createPlayer, EMAIL_TAKEN } from './players';
import { askFacebook, askGoogle, type SocialAccount } from './providers';
import { checkAge } from './register';

const PROVIDERS = {
  google: { ask: askGoogle, failure: MESSAGES.googleFailed },
  facebook: { ask: askFacebook, failure: MESSAGES.facebookFailed },
};

async function identify(
  context: Context,
  provider: Provider,
  token: string,
): Promise<SocialAccount> {
  const { ask, failure } = PROVIDERS[provider];
  const takeBack = await countTry(context);
  const account = await ask(context, token).catch((error: unknown) => {
    context.log.info({ provider, reason: messageOf(error) }, 'A social login was refused');
    throw refusal(failure);
  });
  await takeBack();
  return account;
}

/** An address joins two accounts only if both have proved it. Either might be a stranger's claim. */
async function playerToLink(tx: Transaction, account: SocialAccount): Promise<Player | null> {
  const player = account.email
    ? await tx.player.findUnique({ where: { email: account.email } })
    : null;
  if (player && !(player.emailVerified && account.emailProved)) {
    throw refusal(
      t('{phrase}. Please log in with its password, or reset the password.', {
        phrase: EMAIL_TAKEN,
      }),
    );
  }
  return player;
}

async function signUp(context: Context, tx: Transaction, account: SocialAccount): Promise<Player> {
  const { email, emailProved } = account;
  const player = await createPlayer(tx, {
    name: at(await freeNicknames(tx, context.words.tag), 0),
    language: context.words.tag ?? null,
    email,
    emailVerified: emailProved,
    createdAt: context.clock.now(),
  });
  if (email && !emailProved) await sendVerification(context, tx, player, email);
  return player;
}

export const logInSocially: Handler<'user/social_login'> = async (
  { type, token, age, register },
  context,
) => {
  checkAge(context.config, age);
  const account = await identify(context, type, token);
  const identity = { provider: type, subject: account.subject };

  const { playerId, isNew } = await context.db.$transaction(async (tx) => {
    // A double click must not make two accounts.
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${account.subject}))`;
    const known = await tx.identity.findFirst({ where: identity });
    if (known) return { playerId: known.playerId, isNew: false };
    const linked = await playerToLink(tx, account);
    if (!linked && !register) throw refusal(MESSAGES.registerFirst);
    const { id } = linked ?? (await signUp(context, tx, account));
    await tx.identity.create({ data: { ...identity, playerId: id } });
    return { playerId: id, isNew: !linked };
  });
  return { ...(await logIn(context, playerId)), is_new: isNew };
};
