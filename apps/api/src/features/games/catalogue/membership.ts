import { CATEGORIES, CATEGORY_LISTINGS, type Listing, type OwnListing } from '@playloft/contracts';
import { type Card, isCasino } from './games';

/** Until staff have picked any games, their picks are those that they put first on home. */
const STAND_IN_PICKS = 12;

/** Which of these games a listing holds. */
export function belongsTo(listing: Listing, cards: Card[]): (card: Card, index: number) => boolean {
  if (listing === 'coin-games') return (card) => card.earnsCoins;
  if (listing === 'editors-picks-games') {
    const hasPicks = cards.some((card) => card.editorsPick);
    return (card, index) => (hasPicks ? card.editorsPick : index < STAND_IN_PICKS);
  }
  if (listing === 'kids-games') {
    return (card) => card.categories.includes('Kids Games') && !isCasino(card);
  }
  const category = CATEGORIES.find((candidate) => CATEGORY_LISTINGS[candidate] === listing);
  return (card) => !category || card.categories.includes(category);
}

export function membersOf<Member extends Card>(
  { kind, slug, game_ids }: OwnListing,
  cards: Member[],
): Member[] {
  if (kind === 'category') return cards.filter(({ categories }) => categories.includes(slug));
  const wanted = new Set(game_ids);
  return cards
    .filter(({ id }) => wanted.has(id))
    .sort((one, other) => game_ids.indexOf(one.id) - game_ids.indexOf(other.id));
}
