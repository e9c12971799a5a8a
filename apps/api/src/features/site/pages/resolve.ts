/** Decides what an address other than home's is: a page, an alias of one, or nothing. */
import {
  aliasTarget,
  blogPath,
  coinGamePath,
  CONSOLE_ROOT,
  coverPath,
  embedPath,
  eventGamePath,
  eventPath,
  findListing,
  type FixedPage,
  GAME_CONTACTS,
  gameContactPage,
  gamePath,
  PAGES,
  pageTitle,
  playerPath,
  playPath,
  productPath,
  productTitle,
  replayPath,
  type Route,
  type RouteName,
  ROUTES,
  STORE_PAGES,
} from '@playloft/contracts';
import * as z from 'zod';
import { t } from '../../../messages';
import type { ArticleKind, Game } from '../../../platform/database/client';
import type { Services } from '../../../services';
import { findGame } from '../../games/catalogue/games';
import { findArticles } from '../articles/articles';
import { findProduct } from '../../store/products';
import { gamePage } from './game-page';
import { listingPage, ownListingPage, tagPage } from './listing-pages';
import type { Page, Redirect } from './page';
import { challengePage, lobbyPage, matchPage, racePage } from './room-pages';

type Resolution = Page | Redirect | undefined;
type Resolver = (services: Services, segment: string) => Promise<Resolution>;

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

const listingOrGame: Resolver = async (services, segment) => {
  const listing = findListing(segment);
  if (listing) return listingPage(services, listing);
  return (await ownListingPage(services, segment)) ?? gameAt(services, segment, gamePath);
};

const coinGame: Resolver = (services, segment) =>
  gameAt(services, segment, coinGamePath, (game) => game.earnsCoins);

const eventGame: Resolver = (services, segment) => {
  const hasEvent = async ({ id }: Game): Promise<boolean> =>
    (await services.db.event.count({ where: { gameId: id } })) > 0;
  return gameAt(services, segment, eventGamePath, hasEvent);
};

function playerAlone(version: 'v1' | 'v2'): Resolver {
  return (services, segment) => gameAt(services, segment, (slug) => playPath(slug, version));
}

/** Where it is switched off, the frame still shows a link to the game. */
const embed: Resolver = async (services, segment) => {
  const page = await gameAt(services, segment, embedPath);
  if (!page || 'to' in page) return page;
  const framed: Page = { ...page, kind: 'embed', description: undefined };
  return page.firstData?.game?.embeddable
    ? framed
    : { ...framed, status: 404, gameSlug: undefined };
};

async function articleAt(
  services: Services,
  slug: string,
  kind: ArticleKind,
): Promise<Page | undefined> {
  const [found] = await findArticles(services, { slug, kind });
  if (!found) return undefined;
  const { title, summary, game } = found.card;
  return {
    title: pageTitle(title, services.design.current().name),
    description: summary,
    path: kind === 'blog' ? blogPath(slug) : `/${slug}`,
    isUntranslated: kind === 'blog',
    image: game ? coverPath(game.image, 'social') : undefined,
  };
}

const event: Resolver = async ({ db, design }, id) => {
  if (!/^\d{1,9}$/.test(id)) return undefined;
  const found = await db.event.findUnique({ where: { id: Number(id) }, include: { game: true } });
  if (!found) return undefined;
  return {
    title: pageTitle(found.title, design.current().name),
    description: found.description,
    path: eventPath(found.id),
    image: coverPath(found.game.image, 'social'),
  };
};

const replay: Resolver = async ({ db, design }, id) => {
  if (!z.guid().safeParse(id).success) return undefined;
  const include = { game: true, player: true };
  const run = await db.run.findFirst({ where: { id, status: 'counted' }, include });
  if (!run) return undefined;
  return {
    title: pageTitle(
      t('{name} scores {score} in {game}', {
        name: run.player.name,
        score: String(run.score),
        game: run.game.name,
      }),
      design.current().name,
    ),
    path: replayPath(id),
    image: coverPath(run.game.image, 'social'),
    gameSlug: run.game.slug,
  };
};

/** The same for every name, so that the page's head tells nobody whose profile is private. */
const player: Resolver = async ({ design }, name) => ({
  title: pageTitle(t('Player'), design.current().name),
  path: playerPath(name),
});

/** Under `/purchase/`, a product's slug alone is an alias of its page. */
const product: Resolver = async (services, segment) => {
  const found = services.config.flags.store ? await findProduct(services, segment) : undefined;
  if (!found) return undefined;
  if (found.navigate !== `/purchase/${segment}`) return { to: found.navigate };
  return {
    title: pageTitle(productTitle(found.name), services.design.current().name),
    description: found.description,
    path: productPath(found.slug),
    image: coverPath(found.image, 'social'),
  };
};

const staffConsole: Resolver = async ({ design }) => ({
  title: pageTitle('Console', design.current().name),
  path: CONSOLE_ROOT,
  kind: 'console',
});

const alias: Resolver = async (services, segment) => {
  const slug = segment.toLowerCase();
  if (services.design.current().pages.includes(slug))
    return slug === segment ? articleAt(services, slug, 'page') : { to: `/${slug}` };
  const game = await findGame(services.db, segment);
  if (game) return { to: gamePath(game.slug) };
  const to = aliasTarget(segment);
  const target = to === undefined ? undefined : await resolvePath(services, to);
  if (!to || !target) return undefined;
  return 'to' in target ? target : { to };
};

const RESOLVERS: Record<RouteName, Resolver> = {
  listingOrGame,
  tag: tagPage,
  coinGame,
  eventGame,
  localPlay: playerAlone('v1'),
  recordedPlay: playerAlone('v2'),
  embed,
  article: (services, slug) => articleAt(services, slug, 'blog'),
  event,
  replay,
  player,
  lobby: lobbyPage,
  match: matchPage,
  race: racePage,
  challenge: challengePage,
  store: product,
  console: staffConsole,
  alias,
};

const MATCHERS = (Object.keys(ROUTES) as RouteName[]).map((name) => {
  const { pattern, flag }: Route = ROUTES[name];
  const expression = pattern.replace(':name', '([^/]+)').replace('/*', '(?:/(.*))?');
  return { flag, matcher: new RegExp(`^${expression}$`), resolver: RESOLVERS[name] };
});

export async function resolvePath(services: Services, path: string): Promise<Resolution> {
  const { flags } = services.config;
  const fixed = fixedPages(services).find((page) => page.path === path.toLowerCase());
  if (fixed) return { ...fixed, title: pageTitle(fixed.title, services.design.current().name) };
  for (const { flag, matcher, resolver } of MATCHERS) {
    const match = matcher.exec(path);
    if (match && (!flag || flags[flag])) return resolver(services, match[1] ?? '');
  }
  return undefined;
}
