import type { Purchase } from '@playloft/contracts';
import type { Config } from '../../platform/config';
import type { Prisma, Transaction } from '../../platform/database/client';
import { keyedHash } from '../../platform/digest';
import { formatMoney } from '../../platform/money';
import { WITH_ARCHIVE } from './products';

export const WITH_ITEMS = {
  items: { orderBy: { productId: 'asc' } },
} satisfies Prisma.OrderInclude;

export type WholeOrder = Prisma.OrderGetPayload<{ include: typeof WITH_ITEMS }>;

export function accessTokenOf(config: Config, orderId: string): string {
  return keyedHash(config, 'order', orderId);
}

/** The items of orders that were paid or are clearing, newest first. */
export async function purchasesIn(
  db: Transaction,
  orders: Prisma.OrderWhereInput,
): Promise<Purchase[]> {
  const items = await db.orderItem.findMany({
    where: { order: { ...orders, status: { notIn: ['open', 'expired', 'failed'] } } },
    include: { order: true, product: { include: WITH_ARCHIVE } },
    orderBy: [{ order: { createdAt: 'desc' } }, { productId: 'asc' }],
  });
  return items.map(({ order, product: { id, slug, image, archive }, name, priceMinor }) => ({
    order_id: order.id,
    game_id: id,
    slug,
    name,
    image,
    value: formatMoney(priceMinor, order.currency),
    currency: order.currency,
    purchased_at: (order.paidAt ?? order.createdAt).toISOString(),
    status: order.status,
    download:
      order.status === 'paid' && archive
        ? { bytes: archive.bytes, sha256: archive.sha256, version: archive.version }
        : null,
  }));
}
