import * as z from 'zod';
import type { CallTable } from '../call';
import { game } from '../catalogue/calls';
import { asPlayer, instant, nothing, requiredText, rowId } from '../fields';
import { MESSAGES } from '../sentences';
import { gameName, worded } from '../worded';
import { ORDER_STATUSES, SHELVES } from './shelves';

export const money = z.string().describe('In major units, as "100.00".');
export const currency = z.string().describe('An ISO 4217 code, as USD.');

const product = z.object({
  id: z.int().describe('The `game_id` of a cart item.'),
  slug: z.string(),
  name: gameName,
  image: z.string().describe('As a game’s.'),
  navigate: z.string().describe('The path of its page.'),
  isComingSoon: z.boolean(),
  category: z.enum(SHELVES),
  price: z.string().describe('The list price, as "200".'),
  discountPercentage: z.string(),
  sale_price: money.describe('What is charged, as "100.00".'),
  currency,
  star: z.string().describe('The editor’s rating, from 1 to 5.'),
  fileSize: z.string().describe('In megabytes.'),
  latestVersion: z.string(),
  LatestReleaseDate: z.string().describe('As "sep 16, 2025".'),
  originalUnityVersion: z.string().describe('Empty unless the archive is a Unity project.'),
});

const archiveFacts = { bytes: z.int(), sha256: z.string().describe('In hexadecimal.') };

const productDetails = product.extend({
  ...archiveFacts,
  description: worded(),
  demo: game.nullable().describe('The game that it is the source of.'),
  files: z.array(z.string()),
  screenshots: z.array(z.string()).describe('Paths on this site.'),
  licence: z.string().describe('Plain text. Empty if the archive holds none.'),
});

const cart = z.object({
  game_details: z.string().describe('JSON: a list of game_id, name, value and quantity.'),
  products: z.array(product).describe('The same items in full.'),
  total: money,
  currency,
});

const purchase = z.object({
  order_id: z.string(),
  game_id: z.int(),
  slug: z.string(),
  name: gameName,
  image: z.string(),
  value: money,
  currency,
  purchased_at: instant,
  status: z.enum(ORDER_STATUSES),
  download: z
    .object({ ...archiveFacts, version: z.string() })
    .nullable()
    .describe('Null unless the order stands as paid.'),
});

export type Product = z.output<typeof product>;
export type ProductDetails = z.output<typeof productDetails>;
export type Cart = z.output<typeof cart>;
export type Purchase = z.output<typeof purchase>;

export const orderId = z.uuid('order_id must come from user/Create_payment');

const cartChange = asPlayer.extend({
  game_details: requiredText('game_details', 20_000).describe(
    'JSON: one item, or a list of up to 100. Only each `game_id` is read.',
  ),
});

export const storeCalls = {
  'shop/get_products': {
    summary: 'The source code that is for sale',
    access: 'read',
    flag: 'store',
    request: nothing,
    response: z.object({ products: z.array(product) }),
  },
  'shop/get_product': {
    summary: 'One product, with its files and its licence',
    access: 'read',
    flag: 'store',
    request: z.object({ navigate: requiredText('navigate', 200).describe('Its slug or path.') }),
    response: productDetails,
  },
  'shop/get_cart': {
    summary: 'The caller’s cart, at today’s prices',
    flag: 'store',
    request: asPlayer,
    response: cart,
  },
  'shop/add_cart': {
    summary: 'Put products in the cart, once each. What the caller owns is refused',
    flag: 'store',
    request: cartChange,
    response: cart,
  },
  'shop/remove_cart': {
    summary: 'Take products out of the cart',
    flag: 'store',
    success: MESSAGES.removed,
    request: cartChange,
    response: cart,
  },
  'user/Create_payment': {
    summary: 'Make an order of the cart. A repeat with the same cart gets the same order',
    flag: 'store',
    request: asPlayer,
    response: z.object({
      order_id: z.string(),
      access_token: z.string(),
      url: z.string().describe('Stripe’s payment page.'),
    }),
  },
  'user/Capture_payment': {
    summary: `Deliver an order that is paid. Ask again while 201 says "${MESSAGES.paymentPending}"`,
    request: asPlayer.extend({
      order_id: orderId,
      access_token: requiredText('access_token', 200),
    }),
    response: z.object({
      order_id: z.string(),
      total: money,
      currency,
      purchases: z.array(purchase),
    }),
  },
  'admin/get_source_code_purchase_history': {
    summary: 'What a player has bought, newest first. An admin may name any user_id',
    access: 'player-or-admin',
    request: asPlayer,
    response: z.object({ purchase_history: z.array(purchase) }),
  },
  'shop/source_code_downlaod': {
    summary: 'A link to an archive that the caller owns. It works for five minutes',
    aliases: ['shop/source_code_download'],
    request: asPlayer.extend({ game_id: rowId }),
    response: z.object({
      ...archiveFacts,
      url: z.string(),
      file_name: z.string(),
      expires_at: instant,
    }),
  },
} as const satisfies CallTable;
