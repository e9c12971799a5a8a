/**
 * The addresses that have a variable part. The server and the web app each give every one a
 * handler, so a route that is added here fails the type check until both have it.
 */
import { CONSOLE_ROOT } from '../console/paths';
import { PRODUCT_PREFIX, productPath, STORE_PAGES } from '../store/pages';
import type { Flag } from './flags';
import {
  blogPath,
  challengePath,
  coinGamePath,
  embedPath,
  eventGamePath,
  eventPath,
  gamePath,
  GAMES_ROOT,
  lastSegment,
  listingPath,
  lobbyPath,
  matchPath,
  playPath,
  racePath,
  replayPath,
  TAGS_ROOT,
} from './paths';

export interface Route {
  /** In React Router's notation, with one variable part: `:name`, or `*` for all that follows. */
  pattern: string;
  /** While this flag is off, the route does not exist. */
  flag?: Flag;
}

export const ROUTES = {
  listingOrGame: { pattern: gamePath(':name') },
  tag: { pattern: `${TAGS_ROOT}/:name` },
  coinGame: { pattern: coinGamePath(':name'), flag: 'coins' },
  eventGame: { pattern: eventGamePath(':name'), flag: 'event' },
  localPlay: { pattern: playPath(':name', 'v1') },
  recordedPlay: { pattern: playPath(':name', 'v2') },
  embed: { pattern: embedPath(':name') },
  article: { pattern: blogPath(':name') },
  event: { pattern: eventPath(':name'), flag: 'event' },
  replay: { pattern: replayPath(':name') },
  player: { pattern: '/players/:name' },
  lobby: { pattern: lobbyPath(':name') },
  match: { pattern: matchPath(':name') },
  race: { pattern: racePath(':name') },
  challenge: { pattern: challengePath(':name') },
  store: { pattern: '/purchase/*' },
  console: { pattern: `${CONSOLE_ROOT}/*` },
  alias: { pattern: '/:name' },
} as const satisfies Record<string, Route>;

export type RouteName = keyof typeof ROUTES;

const PREFIXES = { 'coin-': coinGamePath, 'blog-': blogPath, [PRODUCT_PREFIX]: productPath };

/** Where a name at the root leads if no game has it. So a game's slug may begin like a prefix. */
export function aliasTarget(name: string): string | undefined {
  if (`/${name}` === GAMES_ROOT) return listingPath('all-games');
  const storePage = Object.values(STORE_PAGES).find(({ path }) => lastSegment(path) === name);
  if (storePage) return storePage.path;
  for (const [prefix, pathOf] of Object.entries(PREFIXES)) {
    if (name.startsWith(prefix)) return pathOf(name.slice(prefix.length));
  }
  return undefined;
}
