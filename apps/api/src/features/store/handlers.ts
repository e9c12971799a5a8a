import * as z from 'zod';
import { Failure, notFound } from '../../platform/failure';
import type { Handlers } from '../../platform/http/handler';
import { capturePayment } from './capture';
import { addToCart, getCart, removeFromCart } from './cart';
import { createPayment } from './checkout';
import { linkToDownload } from './downloads';
import { purchasesIn } from './orders';
import { findProduct, productsForSale, toProduct } from './products';

export const storeHandlers = {
  async 'shop/get_products'(_request, { db, config }) {
    const products = await productsForSale(config, db);
    return { products: products.map((product) => toProduct(product, config.STORE_CURRENCY)) };
  },

  async 'shop/get_product'({ navigate }, context) {
    const product = await findProduct(context, navigate);
    if (!product) throw notFound(`There is no product "${navigate}"`);
    return product;
  },

  'shop/get_cart': (_request, context) => getCart(context),

  async 'shop/add_cart'({ game_details }, context) {
    await addToCart(context, game_details);
    return getCart(context);
  },

  async 'shop/remove_cart'({ game_details }, context) {
    await removeFromCart(context, game_details);
    return getCart(context);
  },

  'user/Create_payment': createPayment,
  'user/Capture_payment': capturePayment,
  'shop/source_code_downlaod': linkToDownload,

  async 'admin/get_source_code_purchase_history'({ user_id }, { db, player }) {
    const buyer = z.guid().safeParse(user_id || player?.id);
    if (!buyer.success) throw new Failure(400, 'user_id must be a player’s id');
    return { purchase_history: await purchasesIn(db, { playerId: buyer.data }) };
  },
} satisfies Partial<Handlers>;
