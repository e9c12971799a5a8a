import { MESSAGES, type OrderStatus } from '@playloft/contracts';
import { t } from '../../messages';
import { MINUTE_MS } from '../../platform/clock';
import { isSameSecret } from '../../platform/digest';
import { Failure, refusal } from '../../platform/failure';
import type { Handler } from '../../platform/http/handler';
import { formatMoney } from '../../platform/money';
import { isWithin, type Limit } from '../../platform/throttle';
import { accessTokenOf, purchasesIn } from './orders';
import { catchUp } from './settle';

/** Past this a page that keeps asking waits for the webhook, and spares the account's quota at Stripe. */
const ENQUIRIES: Limit = { name: 'capture', most: 60, windowMs: MINUTE_MS };

const OBSTACLES: Record<Exclude<OrderStatus, 'paid'>, string> = {
  open: MESSAGES.paymentPending,
  processing: MESSAGES.paymentPending,
  expired: t('{phrase}: the payment page expired. Your cart has been kept.', {
    phrase: MESSAGES.paymentFailed,
  }),
  failed: t('{phrase}: the payment did not go through. Your cart has been kept.', {
    phrase: MESSAGES.paymentFailed,
  }),
  disputed: t('{phrase}: this payment is disputed', { phrase: MESSAGES.captureFailed }),
  charged_back: t('{phrase}: this payment was taken back', { phrase: MESSAGES.captureFailed }),
  refunded: MESSAGES.orderRefunded,
};

export const capturePayment: Handler<'user/Capture_payment'> = async (request, context) => {
  const { db, config, player } = context;
  const where = { id: request.order_id, playerId: player.id };
  const order = await db.order.findFirst({ where });
  if (!order || !isSameSecret(request.access_token, accessTokenOf(config, order.id))) {
    throw new Failure(
      403,
      t('{phrase}: this order is not yours', { phrase: MESSAGES.captureFailed }),
    );
  }
  const isWaiting = order.status === 'open' || order.status === 'processing';
  if (isWaiting && (await isWithin(context, ENQUIRIES, player.id))) {
    await catchUp(context, order, MESSAGES.captureFailed);
  }

  const { id, status, totalMinor, currency } = await db.order.findFirstOrThrow({ where });
  if (status !== 'paid') throw refusal(OBSTACLES[status]);
  const purchases = await purchasesIn(db, { id });
  return { order_id: id, total: formatMoney(totalMinor, currency), currency, purchases };
};
