/** A game's slug is an address under /free-online-games/ and at the root, so it must be free in both. */
import {
  CONSOLE_ROOT,
  GAME_CONTACTS,
  GAME_FILES_ROOT,
  GAMES_ROOT,
  lastSegment,
  LISTINGS,
  PAGES,
  PRODUCT_PREFIX,
  slugOf,
  STORE_PAGES,
} from '@playloft/contracts';
import type { Transaction } from '../../../platform/database/client';
import { readDesign } from '../../../platform/design/stored';
import { refusal } from '../../../platform/failure';
import { SHIPPED_LANGUAGES } from '../../../platform/words/shipped';
import { lockCatalogue } from './edition';

const FIRST_SEGMENTS =
  'api assets avatars brand coin covers embed event events fonts healthz icons metrics play purchase readyz replay screenshots';

const RESERVED = new Set(
  [
    ...[...Object.values(PAGES), ...Object.values(STORE_PAGES), ...GAME_CONTACTS].map(
      ({ path }) => path,
    ),
    CONSOLE_ROOT,
    GAME_FILES_ROOT,
    GAMES_ROOT,
    ...LISTINGS,
    ...SHIPPED_LANGUAGES,
    ...FIRST_SEGMENTS.split(' '),
  ].map((path) => lastSegment(path).toLowerCase()),
);

/** Which of these slugs are in use. It takes the catalogue's lock, so the answer holds until commit. */
async function takenAmong(tx: Transaction, slugs: string[], exceptId = 0): Promise<Set<string>> {
  await lockCatalogue(tx);
  const rows = await tx.$queryRaw<{ slug: string }[]>`
    SELECT slug FROM games WHERE slug = ANY (${slugs}) AND id <> ${exceptId}
    UNION ALL SELECT unnest(aliases) FROM games WHERE aliases <> '{}' AND id <> ${exceptId}
    UNION ALL SELECT 'coin-' || slug FROM games WHERE source = 'built_in'
    UNION ALL SELECT 'blog-' || slug FROM articles WHERE kind = 'blog'
    UNION ALL SELECT slug FROM articles WHERE kind = 'page'
    UNION ALL SELECT ${PRODUCT_PREFIX} || slug FROM products`;
  const { own_listings } = await readDesign(tx);
  return new Set([...RESERVED, ...[...rows, ...own_listings].map(({ slug }) => slug)]);
}

async function holderOf(tx: Transaction, slug: string): Promise<string> {
  const game = await tx.game.findFirst({ where: { OR: [{ slug }, { aliases: { has: slug } }] } });
  if (game) return `the game ${game.name}`;
  const page = await tx.article.findFirst({ where: { slug, kind: 'page' } });
  if (page) return `the page "${page.title}"`;
  const listing = (await readDesign(tx)).own_listings.find((own) => own.slug === slug);
  return listing ? `the ${listing.kind} "${listing.title}"` : 'one of the site’s built-in pages';
}

/** Games, pages and the site's own listings share one set of slugs. */
export async function checkSlugIsFree(
  tx: Transaction,
  slug: string,
  exceptGameId?: number,
): Promise<void> {
  if (!(await takenAmong(tx, [slug], exceptGameId)).has(slug)) return;
  throw refusal(`The slug "${slug}" is taken by ${await holderOf(tx, slug)}`);
}

/** Gives each newcomer the slug of its name, or if that is in use, the same with its mark. */
export async function withFreeSlugs<Newcomer extends { name: string }>(
  tx: Transaction,
  newcomers: Newcomer[],
  markOf: (newcomer: Newcomer) => string,
): Promise<(Newcomer & { slug: string })[]> {
  const choices = newcomers.map((newcomer) => {
    const plain = slugOf(newcomer.name) ?? 'game';
    return { newcomer, plain, marked: `${plain}-${markOf(newcomer)}` };
  });
  const taken = await takenAmong(
    tx,
    choices.flatMap(({ plain, marked }) => [plain, marked]),
  );
  return choices.map(({ newcomer, plain, marked }) => {
    const slug = [plain, marked].find((choice) => !taken.has(choice)) ?? `${marked}-${Date.now()}`;
    taken.add(slug);
    return { ...newcomer, slug };
  });
}
