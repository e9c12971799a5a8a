/** A cart holds products and nothing else. Names and prices always come from the server. */
import { type Cart, type CartItem, MESSAGES } from '@playloft/contracts';
import { sum } from '@playloft/engine/rules';
import * as z from 'zod';
import { t } from '../../messages';
import type { Config } from '../../platform/config';
import type { Player, Prisma, Transaction } from '../../platform/database/client';
import { Failure, refusal } from '../../platform/failure';
import type { PlayerContext } from '../../platform/http/handler';
import { formatMoney } from '../../platform/money';
import { isChild } from '../people/accounts/players';
import { productsForSale, salePriceOf, type StockedProduct, toProduct } from './products';

/** As many as Stripe takes in one checkout. */
export const MAX_CART_ITEMS = 100;

const item = z.object({
  game_id: z.union([z.int(), z.string().regex(/^\d+$/).transform(Number)]).pipe(z.int32()),
});

const items = z.array(item).min(1).max(MAX_CART_ITEMS);

function productIdsIn(gameDetails: string): number[] {
  try {
    return items.parse([JSON.parse(gameDetails)].flat()).map(({ game_id }) => game_id);
  } catch {
    const form = `one item or a list of up to ${MAX_CART_ITEMS}, each with a game_id`;
    throw new Failure(400, `game_details must be JSON: ${form}`);
  }
}

export function checkMayBuy(player: Player): void {
  if (isChild(player)) throw refusal(t('A child’s account cannot make purchases'));
}

/** A payment that is clearing, or disputed, may yet stand. Buying again would charge twice. */
function boughtBy(playerId: string): Prisma.OrderItemWhereInput {
  return { order: { playerId, status: { in: ['processing', 'paid', 'disputed'] } } };
}

/** What the player would be charged for now. */
export function cartOf(
  config: Config,
  db: Transaction,
  playerId: string,
): Promise<StockedProduct[]> {
  return productsForSale(config, db, {
    inCarts: { some: { playerId } },
    sales: { none: boughtBy(playerId) },
  });
}

export async function getCart({ db, config, player }: PlayerContext): Promise<Cart> {
  const currency = config.STORE_CURRENCY;
  const contents = await cartOf(config, db, player.id);
  const products = contents.map((product) => toProduct(product, currency));
  const details = products.map(({ id, name, sale_price }): CartItem => ({
    game_id: id,
    name,
    value: sale_price,
    quantity: 1,
  }));
  const total = formatMoney(sum(contents.map(salePriceOf)), currency);
  return { game_details: JSON.stringify(details), products, total, currency };
}

export async function addToCart(
  { db, config, player }: PlayerContext,
  gameDetails: string,
): Promise<void> {
  checkMayBuy(player);
  const ids = productIdsIn(gameDetails);
  const products = await productsForSale(config, db, { id: { in: ids } });
  const unknown = ids.find((id) => !products.some((product) => product.id === id));
  if (unknown !== undefined) {
    throw refusal(
      t('{phrase}: product {unknown} is not for sale', {
        phrase: MESSAGES.addToCartFailed,
        unknown,
      }),
    );
  }
  const owned = await db.orderItem.findFirst({
    where: { productId: { in: ids }, ...boughtBy(player.id) },
  });
  if (owned)
    throw refusal(
      t('{phrase}: you have already bought {title}', {
        phrase: MESSAGES.addToCartFailed,
        title: owned.name,
      }),
    );

  const data = products.map(({ id }) => ({ playerId: player.id, productId: id }));
  await db.cartItem.createMany({ data, skipDuplicates: true });
}

export async function removeFromCart(
  { db, player }: PlayerContext,
  gameDetails: string,
): Promise<void> {
  const productId = { in: productIdsIn(gameDetails) };
  await db.cartItem.deleteMany({ where: { playerId: player.id, productId } });
}
