import { t } from '../../../messages';
import { HOUR_MS } from '../../../platform/clock';
import { refusal } from '../../../platform/failure';
import type { Handlers } from '../../../platform/http/handler';
import { type Limit, throttle } from '../../../platform/throttle';
import { AS_PEER, playerNamed, toPeer } from '../accounts/peers';
import { isChild, lockPlayers } from '../accounts/players';
import { childFor } from '../children/parents';
import { cardOf, newFriendCode, ownerOfCode } from './cards';
import { agree, findLink, sealFriendship, setBlocked, unlink } from './links';
import { friendsOf, friendsOfChild } from './lists';

/** Wrong codes count too, so that nobody finds strangers by guessing. */
export const FRIEND_REQUESTS: Limit = {
  name: 'friend-request',
  most: 40,
  windowMs: HOUR_MS,
  rule: t('That is a lot of friend requests.'),
};

export const friendHandlers = {
  async 'friends/get_friends'(_request, context) {
    const { db, config, player } = context;
    const card = await cardOf(db, player.id);
    const blocks = await db.block.findMany({
      where: { playerId: player.id },
      include: { other: { select: AS_PEER } },
    });
    return {
      code: card.code,
      is_private: card.isPrivate || isChild(player) || !context.design.current().allows_strangers,
      friends: await friendsOf(context, player),
      blocked: blocks.map(({ other }) => toPeer(config, other)),
    };
  },

  async 'friends/ask'({ code }, context) {
    await throttle(context, FRIEND_REQUESTS, context.player.id);
    const other = await ownerOfCode(context.db, code);
    if (!other) throw refusal(t('Nobody has that friend code. Check it with your friend.'));
    return { user_name: other.name, status: await agree(context, context.player, other, 'ask') };
  },

  async 'friends/accept'({ user_name }, context) {
    const other = await playerNamed(context.db, user_name);
    return { user_name: other.name, status: await agree(context, context.player, other, 'accept') };
  },

  async 'friends/remove'({ user_name }, { db, player }) {
    const other = await playerNamed(db, user_name);
    await db.$transaction((tx) => unlink(tx, player.id, other.id));
    return {};
  },

  async 'friends/block'({ user_name, blocked }, { db, player }) {
    const other = await playerNamed(db, user_name);
    await db.$transaction((tx) => setBlocked(tx, player.id, other.id, blocked));
    return {};
  },

  async 'friends/renew_code'(_request, { db, player }) {
    const { playerId } = await cardOf(db, player.id);
    const data = { code: newFriendCode() };
    return db.friendCard.update({ where: { playerId }, data, select: { code: true } });
  },

  async 'friends/set_private'({ is_private: isPrivate }, { db, design, player }) {
    if (!design.current().allows_strangers && !isPrivate)
      throw refusal(t('On this site, profiles show only to friends'));
    if (isChild(player) && !isPrivate) throw refusal(t('A child’s profile shows only to friends'));
    const { playerId } = await cardOf(db, player.id);
    await db.friendCard.update({ where: { playerId }, data: { isPrivate } });
    return {};
  },

  'parent/get_friends': async ({ token }, context) =>
    friendsOfChild(context, await childFor(context, token)),

  async 'parent/decide_friend'({ token, user_name, decision }, context) {
    const child = await childFor(context, token);
    const other = await playerNamed(context.db, user_name);
    await context.db.$transaction(async (tx) => {
      if (decision === 'remove') return unlink(tx, child.id, other.id);
      if (decision === 'block') return setBlocked(tx, child.id, other.id, true);
      await lockPlayers(tx, [child.id, other.id]);
      const where = { playerId: child.id, otherId: other.id };
      const isMutual = await findLink(tx, other.id, child.id);
      if (
        !isMutual ||
        (await tx.friendLink.updateMany({ where, data: { approved: true } })).count === 0
      )
        throw refusal(t('{name} is not waiting for your approval', { name: other.name }));
      await sealFriendship(context, tx, child.id, other.id);
    });
    return friendsOfChild(context, child);
  },
} satisfies Partial<Handlers>;
