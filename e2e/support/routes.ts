import {
  blogPath,
  coinGamePath,
  eventGamePath,
  eventPath,
  GAME_CONTACTS,
  gamePath,
  listingPath,
  LISTINGS,
  PAGES,
  playPath,
  searchPath,
} from '@playloft/contracts';

const ARTICLES = [
  'top-adventures-games',
  'play-event-parking-pro-extreme',
  'bike-car-racing',
  'next-gen-indian-bike-and-car-racing-games',
  'limit-parking-pro-xtreme',
];

/** Every page of a new site, with one game to stand for all. */
export const ROUTES = [
  '/',
  gamePath('block-burst'),
  coinGamePath('block-burst'),
  eventGamePath('parking-pro-xtreme'),
  eventPath(1),
  playPath('block-burst', 'v1'),
  searchPath('block'),
  ...Object.values(PAGES).map(({ path }) => path),
  ...GAME_CONTACTS.map(({ path }) => path),
  ...ARTICLES.map(blogPath),
  ...LISTINGS.map(listingPath),
];
