export const CATEGORIES = [
  'Action',
  'Adventure',
  'Arcade',
  'Art&Design',
  'Board',
  'Card Games',
  'Casino',
  'Casual',
  'Kids Games',
  'Maths',
  'Puzzle',
  'Racing',
  'Sports',
  'Word',
] as const;

export type Category = (typeof CATEGORIES)[number];

/** Every listing under `/free-online-games/`, with its heading. */
export const LISTING_TITLES = {
  'all-games': 'All Games',
  'coin-games': 'Coin Games',
  'popular-games': 'Popular Games',
  'top-rated-games': 'Top Rated Games',
  'editors-picks-games': 'Editors’ Picks',
  'trending-games': 'Trending Games',
  'new-games': 'New Games',
  'action-games': 'Action Games',
  'adventure-games': 'Adventure Games',
  'arcade-games': 'Arcade Games',
  'artDesign-games': 'Art & Design Games',
  'board-games': 'Board Games',
  'card-games': 'Card Games',
  'Casino-games': 'Casino Games',
  'casual-games': 'Casual Games',
  'kids-games': 'Kids Games',
  'maths-games': 'Maths Games',
  'puzzle-games': 'Puzzle Games',
  'racing-games': 'Racing Games',
  'sports-games': 'Sports Games',
  'word-games': 'Word Games',
} as const;

export type Listing = keyof typeof LISTING_TITLES;

export const LISTINGS = Object.keys(LISTING_TITLES) as Listing[];

export const CATEGORY_LISTINGS: Record<Category, Listing> = {
  Action: 'action-games',
  Adventure: 'adventure-games',
  Arcade: 'arcade-games',
  'Art&Design': 'artDesign-games',
  Board: 'board-games',
  'Card Games': 'card-games',
  Casino: 'Casino-games',
  Casual: 'casual-games',
  'Kids Games': 'kids-games',
  Maths: 'maths-games',
  Puzzle: 'puzzle-games',
  Racing: 'racing-games',
  Sports: 'sports-games',
  Word: 'word-games',
};

export const LISTING_PAGE_SIZE = 48;
export const MAX_SUGGESTIONS = 20;
export const MAX_QUERY_LENGTH = 100;

/** The listing that a path segment names, in any case. */
export function findListing(segment: string): Listing | undefined {
  return LISTINGS.find((listing) => listing.toLowerCase() === segment.toLowerCase());
}

export function listingDescription(listing: Listing): string {
  return `${LISTING_TITLES[listing]} to play free in your browser, with no download and no sign-up.`;
}
