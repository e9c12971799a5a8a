import { t } from '../../../messages';
import { refusal } from '../../../platform/failure';
import type { Handlers } from '../../../platform/http/handler';
import { throttleMail } from '../../../platform/mail/limits';
import { throttle } from '../../../platform/throttle';
import { LIMITS } from '../accounts/limits';
import { logIn } from '../accounts/logins';
import { nameKeyOf } from '../accounts/names';
import { checkNickname, freeNicknames } from '../accounts/nicknames';
import { isRightPassword, noAccount } from '../accounts/password-login';
import { erasePlayer, exportPlayer } from '../accounts/personal-data';
import { createPlayer } from '../accounts/players';
import { childFor, toChild, writeToParent } from './parents';

const SUGGESTIONS = 6;

export const childHandlers = {
  'user/suggest_nicknames': async (_request, { db, words }) => ({
    nicknames: (await freeNicknames(db, words.tag)).slice(0, SUGGESTIONS),
  }),

  async 'user/register_child'({ user_name: name, password, parent_email: parentEmail }, context) {
    checkNickname(name);
    await throttle(context, LIMITS.signUpsByAddress, context.address);
    await throttleMail(context, parentEmail);
    const passwordHash = await context.passwords.hash(password);
    const language = context.words.tag ?? null;
    const details = { name, parentEmail, language, passwordHash, createdAt: context.clock.now() };
    await context.db.$transaction(async (tx) => {
      await writeToParent(context, tx, await createPlayer(tx, details), parentEmail);
    });
    return {};
  },

  async 'user/child_login'({ user_name, password }, context) {
    const nameKey = nameKeyOf(user_name);
    const child = await context.db.player.findFirst({
      where: { nameKey, parentEmail: { not: null } },
    });
    const isRight = await isRightPassword(context, child ?? noAccount(nameKey), password);
    if (!child || !isRight) throw refusal(t('You have entered an incorrect nickname or password'));
    if (!child.parentConfirmedAt)
      throw refusal(t('Your parent has not said yes yet. Ask them to check their mail.'));
    return logIn(context, child.id);
  },

  async 'parent/request_links'({ parent_email: parentEmail }, context) {
    await throttleMail(context, parentEmail);
    await context.db.$transaction(async (tx) => {
      for (const child of await tx.player.findMany({ where: { parentEmail } })) {
        await writeToParent(context, tx, child, parentEmail);
      }
    });
    return {};
  },

  'parent/get_child': async ({ token }, context) => toChild(await childFor(context, token)),

  async 'parent/confirm_child'({ token }, context) {
    const { id, parentConfirmedAt } = await childFor(context, token);
    const data = { parentConfirmedAt: parentConfirmedAt ?? context.clock.now() };
    return toChild(await context.db.player.update({ where: { id }, data }));
  },

  async 'parent/export_child'({ token }, context) {
    const child = await childFor(context, token);
    await throttle(context, LIMITS.exportsByAccount, child.id);
    return exportPlayer(context.db, child);
  },

  async 'parent/delete_child'({ token }, context) {
    const child = await childFor(context, token);
    await context.db.$transaction((tx) => erasePlayer(context, tx, child));
    return {};
  },
} satisfies Partial<Handlers>;
