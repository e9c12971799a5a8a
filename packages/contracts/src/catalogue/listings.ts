import { t } from '../messages';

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
  'all-games': t('All Games'),
  'coin-games': t('Coin Games'),
  'popular-games': t('Popular Games'),
  'top-rated-games': t('Top Rated Games'),
  'editors-picks-games': t('Editors’ Picks'),
  'trending-games': t('Trending Games'),
  'new-games': t('New Games'),
  'action-games': t('Action Games'),
  'adventure-games': t('Adventure Games'),
  'arcade-games': t('Arcade Games'),
  'artDesign-games': t('Art & Design Games'),
  'board-games': t('Board Games'),
  'card-games': t('Card Games'),
  'Casino-games': t('Casino Games'),
  'casual-games': t('Casual Games'),
  'kids-games': t('Kids Games'),
  'maths-games': t('Maths Games'),
  'puzzle-games': t('Puzzle Games'),
  'racing-games': t('Racing Games'),
  'sports-games': t('Sports Games'),
  'word-games': t('Word Games'),
} as const;

export type Listing = keyof typeof LISTING_TITLES;

export const LISTINGS = Object.keys(LISTING_TITLES) as Listing[];

/** For a menu, where "Games" goes without saying. */
export const SHORT_TITLES: Record<Listing, string> = {
  ...LISTING_TITLES,
  'popular-games': t('Popular'),
  'top-rated-games': t('Top Rated'),
  'trending-games': t('Trending'),
  'new-games': t('New', { context: 'games' }),
  'action-games': t('Action'),
  'adventure-games': t('Adventure'),
  'arcade-games': t('Arcade'),
  'artDesign-games': t('Art & Design'),
  'board-games': t('Board', { context: 'games' }),
  'card-games': t('Card', { context: 'games' }),
  'Casino-games': t('Casino'),
  'casual-games': t('Casual'),
  'kids-games': t('Kids'),
  'maths-games': t('Maths'),
  'puzzle-games': t('Puzzle'),
  'racing-games': t('Racing'),
  'sports-games': t('Sports'),
  'word-games': t('Word', { context: 'games' }),
};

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
  return t('{title} to play free in your browser, with no download and no sign-up.', {
    title: LISTING_TITLES[listing],
  });
}
