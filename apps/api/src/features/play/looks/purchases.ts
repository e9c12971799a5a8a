/** Coins for looks, and back. Each is one transaction under the player's lock, so none can overdraw. */
import { LOOKS } from '@playloft/contracts';
import { t } from '../../../messages';
import type { Transaction } from '../../../platform/database/client';
import { refusal } from '../../../platform/failure';
import type { Handler } from '../../../platform/http/handler';
import { lockPlayer } from '../../people/accounts/players';
import { post } from '../coins/ledger';
import { offerOf } from './offers';
import { setWorn } from './wardrobe';

export const buyLook: Handler<'shop/buy_look'> = ({ look_id: lookId, price: shown }, context) =>
  context.db.$transaction(async (tx) => {
    const playerId = context.player.id;
    const now = context.clock.now();
    const look = await offerOf(tx, lookId);
    const { name, price } = look;
    const balance = await lockPlayer(tx, playerId);
    if (await tx.ownedLook.count({ where: { playerId, lookId } })) return { total_coin: balance };

    if (!look.on_sale) throw refusal(t('{title} is not on sale', { title: name }));
    if (shown !== undefined && price > shown)
      throw refusal(t('{title} now costs {price} coins', { title: name, price: String(price) }));
    if (balance < price)
      throw refusal(
        t('{title} costs {price} coins, and you have {balance}', {
          title: name,
          price: String(price),
          balance: String(balance),
        }),
      );
    await tx.ownedLook.create({ data: { playerId, lookId, paid: price, boughtAt: now } });
    const note = t('Bought {title}', { title: name });
    await post(tx, {
      playerId,
      amount: -price,
      reason: 'purchase',
      subject: null,
      note,
      createdAt: now,
    });
    await setWorn(tx, playerId, look, true);
    return { total_coin: balance - price };
  });

/** Hands her looks back for what she paid, the latest first, until she has `owed` coins or no looks. */
export async function returnLooksToCover(
  tx: Transaction,
  playerId: string,
  owed: number,
  now: Date,
): Promise<void> {
  let balance = await lockPlayer(tx, playerId);
  const looks = await tx.ownedLook.findMany({ where: { playerId }, orderBy: { boughtAt: 'desc' } });
  for (const { lookId, paid } of looks) {
    if (balance >= owed) return;
    await tx.ownedLook.deleteMany({ where: { playerId, lookId } });
    const note = t('{title} went back to the shop', {
      title: LOOKS.find(({ id }) => id === lookId)?.name ?? 'A look',
    });
    await post(tx, {
      playerId,
      amount: paid,
      reason: 'refund',
      subject: null,
      note,
      createdAt: now,
    });
    balance += paid;
  }
}
