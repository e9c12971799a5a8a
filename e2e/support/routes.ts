import {
  blogPath,
  coinGamePath,
  CONSOLE_ROOT,
  embedPath,
  eventGamePath,
  eventPath,
  GAME_CONTACTS,
  gamePath,
  listingPath,
  LISTINGS,
  lobbyPath,
  PAGES,
  playPath,
  searchPath,
  tagPath,
} from '@playloft/contracts';

const ARTICLES = [
  'top-adventures-games',
  'play-event-parking-pro-extreme',
  'bike-car-racing',
  'next-gen-indian-bike-and-car-racing-games',
  'limit-parking-pro-xtreme',
];

const FAMILIES = [
  GAME_CONTACTS.map(({ path }) => path),
  ARTICLES.map(blogPath),
  LISTINGS.map(listingPath),
];

/** A page of each layout. */
export const LAYOUTS = [
  '/',
  gamePath('block-burst'),
  coinGamePath('block-burst'),
  eventGamePath('parking-pro-xtreme'),
  eventPath(1),
  playPath('block-burst', 'v1'),
  embedPath('block-burst'),
  searchPath('block'),
  tagPath('2-player'),
  lobbyPath('chess'),
  ...Object.values(PAGES).map(({ path }) => path),
  ...FAMILIES.flatMap((family) => family.slice(0, 1)),
];

/** Every page of a new site, with one game to stand for all. */
export const ROUTES = [...new Set([...LAYOUTS, ...FAMILIES.flat()])];

/** The console's screens that a new site has something to show on. */
export const CONSOLE_ROUTES = [
  '',
  'inbox',
  'players',
  'suspects',
  'matches',
  'events',
  'events/new',
  'events/1',
  'events/1/edit',
  'guide',
  'guide?step=mail',
  'guide?step=public',
  'identity',
  'appearance',
  'home',
  'menus',
  'audience',
  'ads',
  'addresses',
  'history',
  'games',
  'games/new',
  'games/import',
  'categories',
  'tags',
  'health',
  'newsletter',
  'newsletter/new',
  'backups',
  'games/order',
  'games/1',
  'feeds',
  'searches',
  'quests',
  'looks',
  'products',
  'orders',
  'banners',
  'articles',
  'articles/edit/about',
  'openings',
  'apps',
  'subscribers',
  'staff',
  'audit',
].map((path) => `${CONSOLE_ROOT}/${path}`);
