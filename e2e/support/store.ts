import type { ProductDetails } from '@playloft/contracts';
import { expect, type Page } from '@playwright/test';
import { button } from './accounts';
import { call } from './api';

/** The store's and the console's tests share this site. Its Stripe is the stand-in. */
export const WITH_STORE = { FEATURE_STORE: 'true' };

export async function putInCart(page: Page, slug: string): Promise<ProductDetails> {
  const product = await call(page, 'shop/get_product', { navigate: slug });
  await call(page, 'shop/add_cart', { game_details: JSON.stringify([{ game_id: product.id }]) });
  return product;
}

export async function buy(page: Page, slug: string): Promise<void> {
  await putInCart(page, slug);
  await page.goto((await call(page, 'user/Create_payment', {})).url);
  await button(page, 'Pay').click();
  await expect(button(page, 'Download')).toBeVisible();
}
