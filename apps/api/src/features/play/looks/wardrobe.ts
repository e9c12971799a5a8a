import { LOOKS, type Outfit } from '@playloft/contracts';
import { t } from '../../../messages';
import type { Transaction } from '../../../platform/database/client';
import { refusal } from '../../../platform/failure';
import type { Offer } from './offers';

export interface Wardrobe {
  worn: Outfit;
  emotes: string[];
}

export async function wardrobeOf(tx: Transaction, playerId: string): Promise<Wardrobe> {
  const owned = await tx.ownedLook.findMany({ where: { playerId } });
  const isOwned = (id: string): boolean => owned.some(({ lookId }) => lookId === id);
  return {
    worn: Object.fromEntries(
      owned.flatMap(({ wornAs, lookId }) => (wornAs ? [[wornAs, lookId]] : [])),
    ),
    emotes: LOOKS.filter(({ id, slot }) => slot === 'emote' && isOwned(id)).map(({ id }) => id),
  };
}

/** The caller holds the player's lock. Emotes are all at hand, so none is put on. */
export async function setWorn(
  tx: Transaction,
  playerId: string,
  look: Offer,
  isWorn: boolean,
): Promise<void> {
  const where = { playerId, lookId: look.id };
  if ((await tx.ownedLook.count({ where })) === 0)
    throw refusal(t('You do not have {title} yet', { title: look.name }));
  if (look.slot === 'emote') return;
  if (isWorn)
    await tx.ownedLook.updateMany({
      where: { playerId, wornAs: look.slot },
      data: { wornAs: null },
    });
  await tx.ownedLook.updateMany({ where, data: { wornAs: isWorn ? look.slot : null } });
}
