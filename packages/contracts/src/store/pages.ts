import { t } from '../messages';
import type { FixedPage } from '../site/pages';

/** The last two outlast the flag, since a payment may be under way and buyers keep their downloads. */
export const STORE_PAGES = {
  catalogue: {
    path: '/purchase/source-code',
    title: t('Buy Source Code'),
    description: t('The complete source code of our games, to reskin, extend and publish.'),
    flag: 'store',
  },
  /** A buyer who leaves the payment page comes back here with `?cancelled=1`. */
  cart: { path: '/purchase/add-to-card-list', title: t('Cart'), flag: 'store' },
  /** A buyer who has paid comes here with `?order_id=` and `access_token=`. */
  processing: { path: '/purchase/processing-page', title: t('Processing Your Payment') },
  downloads: { path: '/purchase/download-page', title: t('My Downloads') },
} as const satisfies Record<string, FixedPage>;

export const PRODUCT_PREFIX = 'source-code-';

export function productPath(slug: string): string {
  return `/purchase/${PRODUCT_PREFIX}${slug}`;
}

export function productTitle(productName: string): string {
  return t('{game} Source Code', { game: productName });
}
