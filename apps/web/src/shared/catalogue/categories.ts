import { type Category, CATEGORY_LISTINGS, SHORT_TITLES } from '@playloft/contracts';
import { spoken } from '@playloft/engine/words';

/** In English, a category is shown by its own name. */
export function categoryTitle(category: Category | 'Coin'): string {
  if (spoken().tag === 'en') return category;
  return SHORT_TITLES[category === 'Coin' ? 'coin-games' : CATEGORY_LISTINGS[category]];
}
