/** The looks, on the operator's terms. */
import { LOOKS, type LookSlot } from '@playloft/contracts';
import { t } from '../../../messages';
import type { Transaction } from '../../../platform/database/client';
import { notFound } from '../../../platform/failure';

export interface Offer {
  id: string;
  slot: LookSlot;
  name: string;
  price: number;
  usual_price: number;
  on_sale: boolean;
}

export async function offersIn(tx: Transaction): Promise<Offer[]> {
  const terms = new Map((await tx.lookOffer.findMany()).map((row) => [row.lookId, row]));
  return LOOKS.map((look) => ({
    ...look,
    price: terms.get(look.id)?.price ?? look.price,
    usual_price: look.price,
    on_sale: terms.get(look.id)?.onSale ?? true,
  }));
}

export async function offerOf(tx: Transaction, lookId: string): Promise<Offer> {
  const offer = (await offersIn(tx)).find(({ id }) => id === lookId);
  if (!offer) throw notFound(t('There is no look "{lookId}"', { lookId }));
  return offer;
}
