/** The console's calls for orders. */
import type { Order as OrderOnWire } from '@playloft/contracts';
import * as z from 'zod';
import { given, type Prisma } from '../../platform/database/client';
import { refusal } from '../../platform/failure';
import type { Handlers } from '../../platform/http/handler';
import { formatMoney } from '../../platform/money';
import { readPage } from '../../platform/paging';
import { playersMatching } from '../people/accounts/matching';
import { audited } from '../people/staff/audit';
import { WITH_ITEMS } from './orders';
import { afterAllFailures, noteReversal } from './reversals';
import { askStripe } from './stripe';

const include = { ...WITH_ITEMS, player: true } satisfies Prisma.OrderInclude;

function toOrder(order: Prisma.OrderGetPayload<{ include: typeof include }>): OrderOnWire {
  const { status, currency, player } = order;
  return {
    order_id: order.id,
    status,
    is_test: order.isTest,
    user_id: order.playerId,
    user_name: player?.name ?? null,
    email_address: player?.email ?? null,
    items: order.items.map(({ productId, name, priceMinor }) => ({
      game_id: productId,
      name,
      value: formatMoney(priceMinor, currency),
    })),
    total: formatMoney(order.totalMinor, currency),
    currency,
    payment_intent: order.paymentIntent,
    created_at: order.createdAt.toISOString(),
    paid_at: order.paidAt?.toISOString() ?? null,
  };
}

function ordersMatching(query: string): Prisma.OrderWhereInput {
  if (query === '') return {};
  if (z.guid().safeParse(query).success) return { OR: [{ id: query }, { playerId: query }] };
  return query.startsWith('pi_') ? { paymentIntent: query } : { player: playersMatching(query) };
}

export const orderConsole = {
  async 'admin/list_orders'({ query, status, ...page }, { db }) {
    const where = { ...ordersMatching(query), ...given({ status }) };
    const { rows, next_cursor } = await readPage(page, (window) =>
      db.order.findMany({
        where,
        include,
        orderBy: [{ createdAt: 'desc' }, { id: 'asc' }],
        ...window,
      }),
    );
    return { orders: rows.map(toOrder), total: await db.order.count({ where }), next_cursor };
  },

  async 'admin/refund_order'({ order_id: id, reason }, context) {
    const order = await context.db.order.findUniqueOrThrow({ where: { id }, include });
    const { status, paymentIntent } = order;
    if (status === 'refunded') return toOrder(order);
    if (status !== 'paid' || !paymentIntent)
      throw refusal(`This order is ${status}, so it cannot be refunded`);

    // Stripe refunds a payment in full only once, so a repeat needs no key that would replay a failure.
    const refund = await askStripe(context, 'Refund failed', (stripe) =>
      stripe.refunds.create({ payment_intent: paymentIntent }).catch((error) => {
        if (Object(error).code !== 'charge_already_refunded') throw error;
      }),
    );
    if (refund?.status === 'failed' || refund?.status === 'canceled') {
      throw refusal(`Refund failed: Stripe reports it as ${refund.status}`);
    }
    return audited(context, { action: 'refund', subject: `order ${id}`, reason }, async (tx) => {
      const happenedAt = await afterAllFailures(tx, paymentIntent);
      const subject = refund?.id ?? id;
      await noteReversal(context, tx, { paymentIntent, subject, kind: 'refunded', happenedAt });
      return toOrder(await tx.order.findUniqueOrThrow({ where: { id }, include }));
    });
  },
} satisfies Partial<Handlers>;
