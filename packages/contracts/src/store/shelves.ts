import { t } from '../messages';

export const SHELF_TITLES = {
  TopSellingCode: t('Top Selling Code'),
  TopTrending: t('Top Trending'),
  SpecialCode: t('Special Code'),
  Popular: t('Popular'),
} as const;

export type Shelf = keyof typeof SHELF_TITLES;

export const SHELVES = Object.keys(SHELF_TITLES) as Shelf[];

/** `processing` is a slow payment method that has yet to clear; `charged_back` is a lost dispute. */
export const ORDER_STATUSES = [
  'open',
  'processing',
  'expired',
  'failed',
  'paid',
  'disputed',
  'charged_back',
  'refunded',
] as const;

export type OrderStatus = (typeof ORDER_STATUSES)[number];

/** What `game_details` holds, once parsed. The server reads only `game_id`. */
export interface CartItem {
  game_id: number;
  name: string;
  value: string;
  quantity: 1;
}
