/** Coins for looks, and back. Each is one transaction under the player's lock, so none can overdraw. */
import { LOOKS } from '@playloft/contracts';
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

    if (!look.on_sale) throw refusal(`${name} is not on sale`);
    if (shown !== undefined && price > shown) throw refusal(`${name} now costs ${price} coins`);
    if (balance < price) throw refusal(`${name} costs ${price} coins, and you have ${balance}`);
    await tx.ownedLook.create({ data: { playerId, lookId, paid: price, boughtAt: now } });
    const note = `Bought ${name}`;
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
    const note = `${LOOKS.find(({ id }) => id === lookId)?.name ?? 'A look'} went back to the shop`;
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
