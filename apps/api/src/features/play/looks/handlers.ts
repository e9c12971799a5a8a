import type { Handlers } from '../../../platform/http/handler';
import { lockPlayer } from '../../people/accounts/players';
import { audited } from '../../people/staff/audit';
import { offerOf, offersIn } from './offers';
import { buyLook } from './purchases';
import { setWorn, wardrobeOf } from './wardrobe';

export const lookHandlers = {
  async 'shop/get_looks'(_request, { db, player }) {
    const owned = player ? await db.ownedLook.findMany({ where: { playerId: player.id } }) : [];
    const looks = (await offersIn(db)).flatMap(({ id, slot, name, price, on_sale }) => {
      const mine = owned.find(({ lookId }) => lookId === id);
      const look = { id, slot, name, price, owned: Boolean(mine), worn: Boolean(mine?.wornAs) };
      return on_sale || mine ? look : [];
    });
    return { looks };
  },

  'shop/buy_look': buyLook,

  'shop/wear_look': ({ look_id, worn }, { db, player }) =>
    db.$transaction(async (tx) => {
      await lockPlayer(tx, player.id);
      await setWorn(tx, player.id, await offerOf(tx, look_id), worn);
      return wardrobeOf(tx, player.id);
    }),

  'user/get_worn': (_request, { db, player }) => wardrobeOf(db, player.id),

  async 'admin/list_looks'(_request, { db }) {
    const counts = await db.ownedLook.groupBy({ by: ['lookId'], _count: true });
    const owners = new Map(counts.map(({ lookId, _count }) => [lookId, _count]));
    const offers = await offersIn(db);
    return { looks: offers.map((offer) => ({ ...offer, owners: owners.get(offer.id) ?? 0 })) };
  },

  async 'admin/save_look'({ look_id: lookId, was, price, on_sale: onSale }, context) {
    const terms = { price, onSale };
    await audited(
      context,
      { action: 'edit look', subject: lookId, was, read: (tx) => offerOf(tx, lookId) },
      (tx) =>
        tx.lookOffer.upsert({ where: { lookId }, create: { lookId, ...terms }, update: terms }),
    );
    return {};
  },
} satisfies Partial<Handlers>;
