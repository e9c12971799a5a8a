/** Decides what an address other than home's is: a page, an alias of one, or nothing. */
import {
  blogPath,
  coinGamePath,
  CONSOLE_ROOT,
  coverPath,
  eventGamePath,
  eventPath,
  findListing,
  type FixedPage,
  GAME_CONTACTS,
  gameContactPage,
  gamePath,
  listingPath,
  PAGES,
  pageTitle,
  playPath,
  PRODUCT_PREFIX,
  productPath,
  productTitle,
  replayPath,
  STORE_PAGES,
} from '@playloft/contracts';
import type { Game } from '../../platform/database/client';
import type { Services } from '../../services';
import { findGame } from '../catalogue/games';
import { findArticles } from '../content/articles';
import { findProduct } from '../store/products';
import { gamePage } from './game-page';
import { listingPage, tagPage } from './listing-pages';
import type { Page, Redirect } from './page';

type Resolution = Page | Redirect | undefined;
type Resolver = (services: Services, ...segments: string[]) => Promise<Resolution>;

const FIXED_PAGES: FixedPage[] = [
  ...Object.values(PAGES),
  ...Object.values(STORE_PAGES),
  ...GAME_CONTACTS.map(gameContactPage),
];

export function fixedPages({ config }: Services): FixedPage[] {
  return FIXED_PAGES.filter(({ flag }) => !flag || config.flags[flag]);
}

/** The game that a segment names, or a redirect if it names it by an alias or in another case. */
async function gameAt(
  services: Services,
  segment: string,
  pathOf: (slug: string) => string,
  isOffered: (game: Game) => boolean | Promise<boolean> = () => true,
): Promise<Resolution> {
  const game = await findGame(services.db, segment);
  if (!game || !(await isOffered(game))) return undefined;
  return segment === game.slug ? gamePage(services, game) : { to: pathOf(game.slug) };
}

const listingOrGame: Resolver = (services, segment) => {
  const listing = findListing(segment);
  return listing ? listingPage(services, listing) : gameAt(services, segment, gamePath);
};

const coinGame: Resolver = (services, segment) =>
  gameAt(services, segment, coinGamePath, (game) => services.config.flags.coins && game.earnsCoins);

const eventGame: Resolver = (services, segment) => {
  const { config, db } = services;
  const hasEvent = async ({ id }: Game): Promise<boolean> =>
    config.flags.event && (await db.event.count({ where: { gameId: id } })) > 0;
  return gameAt(services, segment, eventGamePath, hasEvent);
};

const playerAlone: Resolver = (services, segment, version) =>
  gameAt(services, segment, (slug) => playPath(slug, version === 'v2' ? version : 'v1'));

const article: Resolver = async (services, slug) => {
  const [found] = await findArticles(services, { slug, kind: 'blog' });
  if (!found) return undefined;
  const { title, summary, game } = found.card;
  return {
    title: pageTitle(title, services.config.SITE_NAME),
    description: summary,
    path: blogPath(slug),
    image: game ? coverPath(game.image, 'social') : undefined,
  };
};

const event: Resolver = async ({ db, config }, id) => {
  const found = await db.event.findUnique({ where: { id: Number(id) }, include: { game: true } });
  if (!found || !config.flags.event) return undefined;
  return {
    title: pageTitle(found.title, config.SITE_NAME),
    description: found.description,
    path: eventPath(found.id),
    image: coverPath(found.game.image, 'social'),
  };
};

const replay: Resolver = async ({ db, config }, id) => {
  const include = { game: true, player: true };
  const run = await db.run.findFirst({ where: { id, status: 'counted' }, include });
  if (!run) return undefined;
  return {
    title: pageTitle(
      `${run.player.name} scores ${run.score} in ${run.game.name}`,
      config.SITE_NAME,
    ),
    path: replayPath(id),
    image: coverPath(run.game.image, 'social'),
    gameSlug: run.game.slug,
  };
};

/** Under `/purchase/`, a product's slug alone is an alias of its page. */
const product: Resolver = async (services, segment) => {
  const found = services.config.flags.store ? await findProduct(services, segment) : undefined;
  if (!found) return undefined;
  if (found.navigate !== `/purchase/${segment}`) return { to: found.navigate };
  return {
    title: pageTitle(productTitle(found.name), services.config.SITE_NAME),
    description: found.description,
    path: productPath(found.slug),
    image: coverPath(found.image, 'social'),
  };
};

/** Each of the store's pages also answers without `/purchase` in front. */
const storeAlias: Resolver = async (services, segment) => {
  const path = `/purchase/${segment}`;
  if (fixedPages(services).some((page) => page.path === path)) return { to: path };
  const found = segment.startsWith(PRODUCT_PREFIX) ? await product(services, segment) : undefined;
  return found && { to: 'to' in found ? found.to : found.path };
};

const staffConsole: Resolver = async ({ config }) => ({
  title: pageTitle('Console', config.SITE_NAME),
  path: CONSOLE_ROOT,
});

/** At the root, a game's slug or alias comes before the prefixes. */
const rootAlias: Resolver = async (services, segment) => {
  const game = await findGame(services.db, segment);
  if (game) return { to: gamePath(game.slug) };
  const [, prefix, rest = ''] = /^(coin|blog)-(.+)$/.exec(segment) ?? [];
  if (!prefix) return storeAlias(services, segment);
  const [resolver, pathOf] = prefix === 'coin' ? [coinGame, coinGamePath] : [article, blogPath];
  const target = await resolver(services, rest);
  return target && ('to' in target ? target : { to: pathOf(rest) });
};

const ROUTES: [RegExp, Resolver][] = [
  [/^\/free-online-games$/, async () => ({ to: listingPath('all-games') })],
  [/^\/free-online-games\/([^/]+)$/, listingOrGame],
  [/^\/free-online-games\/tag\/([^/]+)$/, tagPage],
  [/^\/coin\/free-online-games\/([^/]+)$/, coinGame],
  [/^\/event\/free-online-games\/([^/]+)$/, eventGame],
  [/^\/play\/([^/]+)\/(v1|v2)$/, playerAlone],
  [/^\/blog\/([^/]+)$/, article],
  [/^\/events\/(\d{1,9})$/, event],
  [/^\/replay\/([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})$/, replay],
  [/^\/purchase\/([^/]+)$/, product],
  [/^\/admin(?:\/.*)?$/, staffConsole],
  [/^\/([^/]+)$/, rootAlias],
];

export async function resolvePath(services: Services, path: string): Promise<Resolution> {
  const fixed = fixedPages(services).find((page) => page.path === path.toLowerCase());
  if (fixed) return { ...fixed, title: pageTitle(fixed.title, services.config.SITE_NAME) };
  for (const [pattern, resolver] of ROUTES) {
    const match = pattern.exec(path);
    if (match) return resolver(services, ...match.slice(1));
  }
  return undefined;
}
