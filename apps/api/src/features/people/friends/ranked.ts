import { t } from '../../../messages';
import type { Player, Prisma } from '../../../platform/database/client';
import { Failure } from '../../../platform/failure';

export function needsLoginForFriends(): Failure {
  return new Failure(401, t('Log in to see your friends’ scores'));
}

/** Whom a board ranks: everyone who is not banned, or of those the caller and her friends. */
export function rankedPlayers(
  player: Player | undefined,
  friendsOnly: boolean,
): Prisma.PlayerWhereInput {
  if (!friendsOnly) return { bannedAt: null };
  if (!player) throw needsLoginForFriends();
  const isFriend = { linkedFrom: { some: { playerId: player.id, since: { not: null } } } };
  return { bannedAt: null, OR: [{ id: player.id }, isFriend] };
}
