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
  STORE_PAGES,
} from '@playloft/contracts';
import type { Transaction } from '../../../platform/database/client';

const MAX_STEM_LENGTH = 60;

const FIRST_SEGMENTS =
  'api assets avatars coin covers event events healthz icons metrics play purchase readyz replay screenshots';

const RESERVED = new Set(
  [
    ...[...Object.values(PAGES), ...Object.values(STORE_PAGES), ...GAME_CONTACTS].map(
      ({ path }) => path,
    ),
    CONSOLE_ROOT,
    GAME_FILES_ROOT,
    GAMES_ROOT,
    ...LISTINGS,
    ...FIRST_SEGMENTS.split(' '),
  ].map((path) => lastSegment(path).toLowerCase()),
);

/** A name in another script leaves nothing, and gets "game". */
function slugOf(name: string): string {
  const plain = name
    .normalize('NFKD')
    .replaceAll(/[\p{M}'’]/gu, '')
    .toLowerCase();
  const words = plain.slice(0, MAX_STEM_LENGTH).match(/[a-z\d]+/g);
  return words?.join('-') ?? 'game';
}

/** Which of these slugs are in use. It takes the catalogue's lock, so the answer holds until commit. */
export async function takenAmong(
  tx: Transaction,
  slugs: string[],
  exceptId = 0,
): Promise<Set<string>> {
  await tx.$executeRaw`SELECT FROM catalogue_edition FOR UPDATE`;
  const rows = await tx.$queryRaw<{ slug: string }[]>`
    SELECT slug FROM games WHERE slug = ANY (${slugs}) AND id <> ${exceptId}
    UNION ALL SELECT unnest(aliases) FROM games WHERE aliases <> '{}' AND id <> ${exceptId}
    UNION ALL SELECT 'coin-' || slug FROM games WHERE source = 'built_in'
    UNION ALL SELECT 'blog-' || slug FROM articles WHERE kind = 'blog'
    UNION ALL SELECT ${PRODUCT_PREFIX} || slug FROM products`;
  return new Set([...RESERVED, ...rows.map(({ slug }) => slug)]);
}

/** Gives each newcomer the slug of its name, or if that is in use, the same with its mark. */
export async function withFreeSlugs<Newcomer extends { name: string }>(
  tx: Transaction,
  newcomers: Newcomer[],
  markOf: (newcomer: Newcomer) => string,
): Promise<(Newcomer & { slug: string })[]> {
  const choices = newcomers.map((newcomer) => {
    const plain = slugOf(newcomer.name);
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
