import { type Friend, MAX_FRIENDS, type ResponseOf } from '@playloft/contracts';
import type { Player } from '../../../platform/database/client';
import type { Services } from '../../../services';
import { AS_PEER, toPeer } from '../accounts/peers';
import { isOnline } from '../notices/presence';
import { friendshipOf } from './links';

const IN_GOOD_STANDING = { bannedAt: null };

/** Her friends, those who are here first, and the requests in both directions. */
export async function friendsOf(
  { db, config, clock }: Services,
  { id }: Player,
): Promise<Friend[]> {
  const mine = await db.friendLink.findMany({
    where: { playerId: id, other: IN_GOOD_STANDING },
    include: {
      other: { select: { ...AS_PEER, presence: true, friendLinks: { where: { otherId: id } } } },
    },
  });
  const requests = await db.friendLink.findMany({
    where: {
      otherId: id,
      player: {
        ...IN_GOOD_STANDING,
        blockedBy: { none: { playerId: id } },
        linkedFrom: { none: { playerId: id } },
      },
    },
    orderBy: { askedAt: 'desc' },
    take: MAX_FRIENDS,
    include: { player: { select: AS_PEER } },
  });
  return [
    ...requests.map(({ player }) => ({
      ...toPeer(config, player),
      status: 'asking' as const,
      online: false,
    })),
    ...mine
      .map((link) => ({
        ...toPeer(config, link.other),
        status: friendshipOf(link, link.other.friendLinks[0]) ?? 'asked',
        online: link.since !== null && isOnline(link.other.presence, clock.now()),
      }))
      .toSorted(
        (one, other) =>
          Number(other.online) - Number(one.online) || one.user_name.localeCompare(other.user_name),
      ),
  ];
}

/** A parent is shown those to whom both have agreed. */
export async function friendsOfChild(
  { db, config }: Services,
  { id }: Player,
): Promise<ResponseOf<'parent/get_friends'>> {
  const links = await db.friendLink.findMany({
    where: { playerId: id, other: { friendLinks: { some: { otherId: id } } } },
    orderBy: [{ approved: 'asc' }, { askedAt: 'desc' }],
    include: { other: { select: AS_PEER } },
  });
  return {
    friends: links.map(({ other, approved }) => ({ ...toPeer(config, other), approved })),
  };
}
