import * as z from 'zod';
import type { CallTable } from '../call';
import { blankOr, instant, nothing, requiredText } from '../fields';
import { currency, money, orderId } from '../store/calls';
import { ORDER_STATUSES, SHELVES } from '../store/shelves';
import { UPLOAD_LIMITS } from './constants';
import { byId, idUnlessNew, image, paged, reason, searching, slug, was } from './fields';

const managedProduct = z.object({
  id: z.int(),
  slug: z.string().describe('A game with the same slug is its demo.'),
  name: z.string(),
  description: z.string(),
  image: z.string(),
  category: z.enum(SHELVES),
  price: money,
  discount_percentage: z.int(),
  sale_price: money,
  currency: currency.describe('It is for sale only while this is the store’s.'),
  star: z.int(),
  hidden: z.boolean(),
  sold: z.int(),
  archive: z
    .object({
      uploaded: z.boolean().describe('False for the one that the build made.'),
      version: z.string(),
      released_at: instant,
      bytes: z.int(),
      sha256: z.string(),
      unity_version: z.string().nullable(),
    })
    .nullable()
    .describe('Without one, it is not for sale.'),
});

const order = z.object({
  order_id: z.string(),
  status: z.enum(ORDER_STATUSES),
  is_test: z.boolean().describe('Made with Stripe’s test keys.'),
  user_id: z.string().nullable().describe('Null once the account is deleted.'),
  user_name: z.string().nullable(),
  email_address: z.string().nullable(),
  items: z.array(z.object({ game_id: z.int(), name: z.string(), value: money })),
  total: money,
  currency,
  payment_intent: z.string().nullable().describe('Finds the payment in Stripe’s dashboard.'),
  created_at: instant,
  paid_at: instant.nullable(),
});

export type ManagedProduct = z.output<typeof managedProduct>;
export type Order = z.output<typeof order>;

export const salesCalls = {
  'admin/list_products': {
    summary: 'Every product, hidden ones included',
    access: 'admin',
    request: nothing,
    response: z.object({ products: z.array(managedProduct), currency }),
  },
  'admin/save_product': {
    summary: 'Add or change a product. Orders that are under way keep their price',
    once: true,
    access: 'admin',
    request: z.object({
      id: idUnlessNew,
      was,
      slug: slug.describe('Fixed once the product exists.'),
      name: requiredText('Name', 100),
      description: blankOr(requiredText('Description', 5000)),
      image: image.optional(),
      category: z.enum(SHELVES),
      price: requiredText('Price', 12).describe(
        'The list price in the store’s currency, as "200" or "19.99".',
      ),
      discount_percentage: z.int().min(0).max(99),
      star: z.int().min(1).max(5),
      hidden: z.boolean().default(false),
    }),
    response: managedProduct,
  },
  'admin/upload_product_archive': {
    summary: 'Sell this zip as a product, to past buyers too',
    access: 'admin',
    upload: true,
    maxBytes: UPLOAD_LIMITS.zipBytes,
    request: byId.extend({ version: requiredText('Version', 30) }),
    response: managedProduct,
  },
  'admin/list_orders': {
    summary: 'Orders, newest first. A query is an order’s id, or a buyer’s name or address',
    access: 'admin',
    request: searching.extend({ status: z.enum(ORDER_STATUSES).optional() }),
    response: z.object({ orders: z.array(order), ...paged }),
  },
  'admin/refund_order': {
    summary: 'Refund a paid order in full through Stripe, which ends its downloads',
    access: 'admin',
    request: z.object({ order_id: orderId, reason }),
    response: order,
  },
} as const satisfies CallTable;
