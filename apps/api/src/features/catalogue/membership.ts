import { CATEGORIES, CATEGORY_LISTINGS, type Listing } from '@playloft/contracts';
import { type Card, isCasino } from './games';

/** Which games a listing holds. Until staff have picked any, their picks are the whole catalogue. */
export function belongsTo(listing: Listing, hasPicks: boolean): (card: Card) => boolean {
  if (listing === 'coin-games') return (card) => card.earnsCoins;
  if (listing === 'editors-picks-games') return (card) => card.editorsPick || !hasPicks;
  if (listing === 'kids-games') {
    return (card) => card.categories.includes('Kids Games') && !isCasino(card);
  }
  const category = CATEGORIES.find((candidate) => CATEGORY_LISTINGS[candidate] === listing);
  return (card) => !category || card.categories.includes(category);
}
