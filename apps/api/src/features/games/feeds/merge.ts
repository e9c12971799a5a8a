/** Writes a batch of a feed's games into the catalogue, around whatever the operator has edited. */
import { createHash } from 'node:crypto';
import type { FeedReport } from '@playloft/contracts';
import { type Feed, type Game, Prisma, type Transaction } from '../../../platform/database/client';
import { lockCatalogue } from '../catalogue/edition';
import { lastPosition } from '../curation/editing';
import { searchKeyOf } from '../catalogue/search';
import { withFreeSlugs } from '../catalogue/slugs';
import { colorOf, plainCoverFor } from '../hosting/covers';
import { categoriesFor, type CategoryMap } from './categories';
import type { FeedGame } from './rows';

/** What a feed gives a game: each field's column and type. */
const FED = {
  name: ['name', 'text'],
  description: ['description', 'text'],
  instructions: ['instructions', 'text'],
  image: ['image', 'text'],
  categories: ['categories', 'text[]'],
  tags: ['tags', 'text[]'],
  embedUrl: ['embed_url', 'text'],
  width: ['width', 'int'],
  height: ['height', 'int'],
  orientation: ['orientation', '"Orientation"'],
  worksOnPhones: ['works_on_phones', 'boolean'],
  author: ['author', 'text'],
} as const;

const FED_FIELDS = Object.keys(FED) as (keyof typeof FED)[];

const WRITTEN = Object.entries({
  ...FED,
  searchKey: ['search_key', 'text'],
  color: ['color', 'text'],
  externalId: ['external_id', 'text'],
} as const);

function listed(write: (field: string, column: string, type: string) => string): Prisma.Sql {
  return Prisma.raw(
    WRITTEN.map(([field, [column, type]]) => write(field, column, type)).join(', '),
  );
}

const COLUMNS = listed((_field, column) => column);
const RECORD = listed((field, _column, type) => `"${field}" ${type}`);
const VALUES = listed((field) => `fed."${field}"`);

type Content = Pick<Game, (typeof FED_FIELDS)[number]> & { externalId: string };

export interface Merging {
  feed: Feed;
  now: Date;
  /** The site shows only the games that its operator has chosen. */
  isChosenOnly: boolean;
  /** For games whose own categories mean nothing to us. */
  fallback?: string;
}

function contentOf({ feed, fallback }: Merging, { categoryNames, ...game }: FeedGame): Content {
  const mapped = categoriesFor(categoryNames, feed.categoryMap as CategoryMap);
  const categories = mapped.length === 0 && fallback ? [fallback] : mapped;
  return { ...game, image: game.image ?? plainCoverFor(game.name), categories };
}

/** As JSON, since one parameter is many times quicker than thousands. */
function asRecords(contents: Content[]): string {
  return JSON.stringify(
    contents.map((content) => ({
      ...content,
      searchKey: searchKeyOf(content.name),
      color: colorOf(content.image),
    })),
  );
}

function markOf({ externalId }: Content): string {
  return createHash('sha256').update(externalId).digest('hex').slice(0, 8);
}

async function insert(
  tx: Transaction,
  { feed, now, isChosenOnly }: Merging,
  contents: Content[],
): Promise<void> {
  const records = asRecords(await withFreeSlugs(tx, contents, markOf));
  await tx.$executeRaw`
    INSERT INTO games (${COLUMNS}, slug, position, aliases, earns_coins, source, feed_id, hidden,
      published_at)
    SELECT ${VALUES}, slug, ${await lastPosition(tx)}::int + row_number() OVER (), '{}', false,
      'feed', ${feed.id}::int, ${!feed.publish || isChosenOnly}::boolean, ${now}::timestamptz
    FROM json_to_recordset(${records}::json) AS fed (slug text, ${RECORD})`;
}

/** A renamed game keeps its slug, so that links to it last. */
async function update(tx: Transaction, { feed }: Merging, contents: Content[]): Promise<void> {
  await tx.$executeRaw`
    UPDATE games SET (${COLUMNS}) = (${VALUES}), feed_id = coalesce(feed_id, ${feed.id}::int)
    FROM json_to_recordset(${asRecords(contents)}::json) AS fed (${RECORD})
    WHERE external_id = "externalId"`;
}

/**
 * Two lists may both have a game 1, so an id counts only within its list. A game that an earlier
 * list brought is known by its address, and passes to this one.
 */
async function ownedBy(tx: Transaction, feed: Feed, games: FeedGame[]): Promise<FeedGame[]> {
  const prefix = `${feed.id}:`;
  const owned = games.map((game) => ({ ...game, externalId: prefix + game.externalId }));
  await tx.$executeRaw`
    UPDATE games SET external_id = heir.id, feed_id = ${feed.id}::int
    FROM (
      SELECT DISTINCT ON (fed.id) fed.id, earlier.id AS game_id
      FROM unnest(${owned.map(({ externalId }) => externalId)}::text[],
        ${owned.map(({ embedUrl }) => embedUrl)}::text[]) AS fed (id, url)
      JOIN games earlier ON earlier.embed_url = fed.url AND earlier.external_id ~ '^[0-9]+:List:'
      WHERE NOT starts_with(earlier.external_id, ${prefix})
        AND NOT EXISTS (SELECT FROM games WHERE external_id = fed.id)
    ) AS heir
    WHERE games.id = heir.game_id`;
  return owned;
}

export async function mergeGames(
  tx: Transaction,
  merging: Merging,
  given: FeedGame[],
): Promise<Pick<FeedReport, 'added' | 'updated' | 'unchanged'>> {
  // Edits take this lock too, so none can slip between the reading and the writing.
  await lockCatalogue(tx);
  const games = merging.feed.kind === 'List' ? await ownedBy(tx, merging.feed, given) : given;
  const rows = await tx.$queryRaw<(Content & Pick<Game, 'edited' | 'feedId'>)[]>`
    SELECT ${listed((field, column) => `${column} AS "${field}"`)}, edited, feed_id AS "feedId"
    FROM games WHERE external_id = ANY (${games.map(({ externalId }) => externalId)})`;
  const known = new Map(rows.map((row) => [row.externalId, row]));

  const added: Content[] = [];
  const updated: Content[] = [];
  for (const game of games) {
    const fed = contentOf(merging, game);
    const old = known.get(game.externalId);
    if (!old) {
      added.push(fed);
      continue;
    }
    const kept = FED_FIELDS.filter((field) => old.edited.includes(field));
    const merged = { ...fed, ...Object.fromEntries(kept.map((field) => [field, old[field]])) };
    const differs = FED_FIELDS.some((field) => String(merged[field]) !== String(old[field]));
    if (differs || old.feedId === null) updated.push(merged);
  }
  if (added.length > 0) await insert(tx, merging, added);
  if (updated.length > 0) await update(tx, merging, updated);
  return {
    added: added.length,
    updated: updated.length,
    unchanged: games.length - added.length - updated.length,
  };
}
