/** From a cart to Stripe's payment page. A player has one open order, so she can pay only once. */
import { isDeepStrictEqual } from 'node:util';
import { MESSAGES, STORE_PAGES } from '@playloft/contracts';
import { sum } from '@playloft/engine/rules';
import type { Stripe } from 'stripe';
import { t } from '../../messages';
import { after, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../platform/clock';
import type { Config } from '../../platform/config';
import type { Transaction } from '../../platform/database/client';
import { refusal } from '../../platform/failure';
import type { Handler, PlayerContext } from '../../platform/http/handler';
import { MAX_MINOR } from '../../platform/money';
import { type Limit, throttle } from '../../platform/throttle';
import type { Services } from '../../services';
import { lockPlayer } from '../people/accounts/players';
import { cartOf, checkMayBuy, MAX_CART_ITEMS } from './cart';
import { accessTokenOf, type WholeOrder, WITH_ITEMS } from './orders';
import { salePriceOf } from './products';
import { catchUp } from './settle';
import { askStripe } from './stripe';
import { hasTestKey, mayTest } from './test-mode';

const CHECKOUTS: Limit = { name: 'checkout', most: 60, windowMs: HOUR_MS };
const ORDER_LASTS_MS = 2 * HOUR_MS;
/** Stripe opens no checkout that has less than half an hour to run. */
const LEAST_TIME_LEFT_MS = 35 * MINUTE_MS;

const CART_CHANGED = t('{phrase}: your cart was changed meanwhile. Please try again.', {
  phrase: MESSAGES.paymentFailed,
});

/** The player's open order, or a new one. It is stale if it is no longer what her cart holds. */
async function openOrder(
  { config, clock, player }: PlayerContext,
  tx: Transaction,
): Promise<{ order: WholeOrder; isStale: boolean }> {
  const [playerId, currency, now] = [player.id, config.STORE_CURRENCY, clock.now()];
  await lockPlayer(tx, playerId);
  // Before the cart: an order that is paid between the two reads has then left the cart too.
  const open = await tx.order.findFirst({
    where: { playerId, status: 'open' },
    include: WITH_ITEMS,
  });
  const items = (await cartOf(config, tx, playerId)).map((product) => ({
    productId: product.id,
    name: product.name,
    priceMinor: salePriceOf(product),
  }));
  if (items.length === 0) throw refusal(t('Your cart is empty'));
  const totalMinor = sum(items.map(({ priceMinor }) => priceMinor));
  if (items.length > MAX_CART_ITEMS || totalMinor > MAX_MINOR) {
    throw refusal(
      t('{phrase}: this is too much for one order. Please split it.', {
        phrase: MESSAGES.paymentFailed,
      }),
    );
  }

  if (open) {
    const wanted = items.map((item) => ({ ...item, orderId: open.id }));
    const isSame = open.currency === currency && isDeepStrictEqual(open.items, wanted);
    return { order: open, isStale: !isSame || open.expiresAt < after(now, LEAST_TIME_LEFT_MS) };
  }
  const times = { createdAt: now, expiresAt: after(now, ORDER_LASTS_MS) };
  const data = {
    playerId,
    totalMinor,
    currency,
    isTest: hasTestKey(config),
    ...times,
    items: { create: items },
  };
  return { order: await tx.order.create({ data, include: WITH_ITEMS }), isStale: false };
}

/** Nobody has been given a page on which to pay it, so it can be closed without asking Stripe. */
async function closeUnoffered({ db }: Services, id: string): Promise<void> {
  await db.order.updateMany({
    where: { id, status: 'open', checkoutId: null },
    data: { status: 'failed' },
  });
}

/** Shuts an order's payment page, which may be open in another tab. */
async function withdraw(services: Services, order: WholeOrder): Promise<void> {
  const { checkoutId } = order;
  if (!checkoutId) return closeUnoffered(services, order.id);
  await askStripe(services, MESSAGES.paymentFailed, (stripe) =>
    stripe.checkout.sessions.expire(checkoutId).catch((error) => {
      // It is no longer open. What became of it is asked next.
      if (Object(error).type !== 'StripeInvalidRequestError') throw error;
    }),
  );
  await catchUp(services, order, MESSAGES.paymentFailed);
}

/** Made from the order alone, since Stripe refuses a repeated key with other parameters. */
function checkoutOf(config: Config, order: WholeOrder): Stripe.Checkout.SessionCreateParams {
  const proof = `order_id=${order.id}&access_token=${accessTokenOf(config, order.id)}`;
  const currency = order.currency.toLowerCase();
  return {
    mode: 'payment',
    client_reference_id: order.id,
    payment_intent_data: { metadata: { order_id: order.id } },
    line_items: order.items.map(({ name, priceMinor }) => ({
      quantity: 1,
      price_data: { currency, unit_amount: priceMinor, product_data: { name } },
    })),
    // The buyer is charged the amount and the currency that her cart showed.
    adaptive_pricing: { enabled: false },
    expires_at: Math.floor(order.expiresAt.getTime() / SECOND_MS),
    success_url: `${config.PUBLIC_URL}${STORE_PAGES.processing.path}?${proof}`,
    cancel_url: `${config.PUBLIC_URL}${STORE_PAGES.cart.path}?cancelled=1`,
  };
}

async function offer(services: Services, order: WholeOrder): Promise<string> {
  const { id } = order;
  const checkout = await askStripe(services, MESSAGES.paymentFailed, (stripe) =>
    stripe.checkout.sessions.create(checkoutOf(services.config, order), {
      idempotencyKey: `checkout-${id}`,
    }),
  ).catch(async (error: unknown) => {
    // Stripe answers a key with its first result, even a failure. The next try needs a new order.
    await closeUnoffered(services, id);
    throw error;
  });
  const { count } = await services.db.order.updateMany({
    where: { id, status: 'open' },
    data: { checkoutId: checkout.id, checkoutUrl: checkout.url },
  });
  if (count === 0 || !checkout.url) throw refusal(CART_CHANGED);
  return checkout.url;
}

export const createPayment: Handler<'user/Create_payment'> = async (_request, context) => {
  const { db, config, player } = context;
  checkMayBuy(player);
  if (hasTestKey(config) && !(await mayTest(config, db, player.id))) {
    throw refusal(
      t('{phrase}: the store is still being tested, and only staff can order.', {
        phrase: MESSAGES.paymentFailed,
      }),
    );
  }
  await throttle(context, CHECKOUTS, player.id);
  const earlier = await db.order.findFirst({ where: { playerId: player.id, status: 'open' } });
  if (earlier) await catchUp(context, earlier, MESSAGES.paymentFailed);

  const open = (): ReturnType<typeof openOrder> => db.$transaction((tx) => openOrder(context, tx));
  const first = await open();
  if (first.isStale) await withdraw(context, first.order);
  const { order, isStale } = first.isStale ? await open() : first;
  if (isStale) throw refusal(CART_CHANGED);
  return {
    order_id: order.id,
    access_token: accessTokenOf(config, order.id),
    url: order.checkoutUrl ?? (await offer(context, order)),
  };
};
