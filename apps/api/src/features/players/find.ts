import type { ManagedPlayer } from '@playloft/contracts';
import * as z from 'zod';
import type { Player, Prisma } from '../../platform/database/client';
import { literally } from '../../platform/database/client';
import { nameKeyOf } from '../accounts/names';
import { isChild, mailboxOf } from '../accounts/players';
import { mayReceivePrizes } from '../events/awards';

/** By id, by a whole address, or by the beginning of a name. */
export function playersMatching(query: string): Prisma.PlayerWhereInput {
  if (query === '') return {};
  if (z.guid().safeParse(query).success) return { id: query };
  const email = query.toLowerCase();
  if (email.includes('@')) return { OR: [{ email }, { parentEmail: email }] };
  return { nameKey: { startsWith: literally(nameKeyOf(query)) } };
}

export function toManagedPlayer(player: Player): ManagedPlayer {
  return {
    user_id: player.id,
    user_name: player.name,
    avatar: player.avatar,
    email_address: mailboxOf(player),
    email_verified: mayReceivePrizes(player),
    is_child: isChild(player),
    total_coin: player.coins,
    created_at: player.createdAt.toISOString(),
    banned_at: player.bannedAt?.toISOString() ?? null,
  };
}
