import type { ManagedPlayer } from '@playloft/contracts';
import type { Player } from '../../../platform/database/client';
import { isChild, mailboxOf } from '../../people/accounts/players';
import { mayReceivePrizes } from '../../play/events/awards';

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
