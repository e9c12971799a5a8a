/** Where friends and looks meet matches. */
import { matchPath } from '@playloft/contracts';
import { t } from '../../../messages';
import { HOUR_MS } from '../../../platform/clock';
import { refusal } from '../../../platform/failure';
import type { Handlers } from '../../../platform/http/handler';
import { type Limit, throttle } from '../../../platform/throttle';
import { playerNamed } from '../../people/accounts/peers';
import { FRIEND_REQUESTS } from '../../people/friends/handlers';
import { agree, findLink } from '../../people/friends/links';
import { notify, SENDER } from '../../people/notices/notify';
import { wardrobeOf } from '../../play/looks/wardrobe';
import { getMatch } from '../matches/store';
import { checkAllowsStrangers } from '../rooms/people';

const INVITATIONS: Limit = {
  name: 'invitation',
  most: 60,
  windowMs: HOUR_MS,
  rule: t('That is a lot of invitations.'),
};

export const friendsAtTableHandlers = {
  async 'friends/invite'({ user_name, match_id }, context) {
    const { db, player } = context;
    await throttle(context, INVITATIONS, player.id);
    const friend = await playerNamed(db, user_name);
    if (!(await findLink(db, player.id, friend.id))?.since)
      throw refusal(t('Only friends can be invited. Send anyone else the link.'));
    const { id, game, seats, status, origin } = await getMatch(db, match_id);
    const isSeated = seats.some(({ playerId }) => playerId === player.id);
    if (!isSeated || status !== 'open' || origin !== 'invitation')
      throw refusal(t('You have no empty seat to offer in this match'));
    await notify(context, db, [
      {
        playerId: friend.id,
        kind: 'invitation',
        // One at a time from each friend, so that nobody can fill an inbox.
        subject: player.id,
        senderId: player.id,
        text: t('{from} invites you to play {game}', { from: SENDER, game: game.name }),
        link: matchPath(id),
      },
    ]);
    return {};
  },

  async 'friends/ask_opponent'({ match_id, seat }, context) {
    const { db, player } = context;
    checkAllowsStrangers(context);
    await throttle(context, FRIEND_REQUESTS, player.id);
    const { seats, status } = await getMatch(db, match_id);
    if (status !== 'over' || seats.every(({ playerId }) => playerId !== player.id))
      throw refusal(t('You can ask someone once you have finished a match with her'));
    const id = seats.find((one) => one.seat === seat)?.playerId;
    const other = id && (await db.player.findFirst({ where: { id, bannedAt: null } }));
    if (!other) throw refusal(t('That player has no account'));
    return { user_name: other.name, status: await agree(context, player, other, 'ask') };
  },

  async 'matches/get_worn'({ match_id }, { db }) {
    const seats = [];
    for (const { seat, playerId } of (await getMatch(db, match_id)).seats)
      if (playerId) seats.push({ seat, worn: (await wardrobeOf(db, playerId)).worn });
    return { seats };
  },
} satisfies Partial<Handlers>;
