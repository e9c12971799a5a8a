/** A player as others know her: by her name, never by her id. */
import type { Peer } from '@playloft/contracts';
import { t } from '../../../messages';
import type { Config } from '../../../platform/config';
import type { Player, Prisma, Transaction } from '../../../platform/database/client';
import { type Failure, notFound } from '../../../platform/failure';
import { nameKeyOf } from './names';

export const AS_PEER = {
  name: true,
  avatar: true,
  looks: { where: { wornAs: 'frame' }, select: { lookId: true } },
} satisfies Prisma.PlayerSelect;

type Seen = Prisma.PlayerGetPayload<{ select: typeof AS_PEER }>;

export function toPeer({ flags }: Config, { name, avatar, looks: [frame] }: Seen): Peer {
  return { user_name: name, avatar, frame: (flags.coins && frame?.lookId) || null };
}

export function noSuchPlayer(): Failure {
  return notFound(t('There is no such player, or the profile is private'));
}

export async function playerNamed(tx: Transaction, name: string): Promise<Player> {
  const player = await tx.player.findUnique({ where: { nameKey: nameKeyOf(name) } });
  if (!player) throw noSuchPlayer();
  return player;
}
