/** A player's friend code, and who may see her profile. */
import type { Database, FriendCard, Player } from '../../../platform/database/client';
import { drawCode } from '../accounts/players';

const CODE_LENGTH = 8;

export function newFriendCode(): string {
  return drawCode(CODE_LENGTH);
}

/** Made when it is first needed. */
export async function cardOf(db: Database, playerId: string): Promise<FriendCard> {
  for (;;) {
    const card = await db.friendCard.findUnique({ where: { playerId } });
    if (card) return card;
    await db.friendCard.createMany({
      data: { playerId, code: newFriendCode() },
      skipDuplicates: true,
    });
  }
}

/** As people type or paste one: in any case, with spaces or dashes, or at the end of its link. */
export async function ownerOfCode(db: Database, typed: string): Promise<Player | undefined> {
  const code = (/[?&]code=([^&#]*)/.exec(typed)?.[1] ?? typed)
    .normalize('NFKC')
    .replaceAll(/[^a-z\d]/gi, '')
    .toUpperCase();
  const card = await db.friendCard.findUnique({ where: { code }, include: { player: true } });
  return card?.player.bannedAt ? undefined : card?.player;
}
