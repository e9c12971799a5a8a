/** Writes a batch of a feed's games into the catalogue, around whatever the operator has edited. */
import { createHash } from 'node:crypto';
import type { FeedReport } from '@playloft/contracts';
import type { Feed, Game, Transaction } from '../../platform/database/client';
import { lastPosition } from '../catalogue/editing';
import { searchKeyOf } from '../catalogue/search';
import { withFreeSlugs } from '../catalogue/slugs';
import { colorOf, plainCoverFor } from '../hosting/covers';
import { categoriesFor, type CategoryMap } from './categories';
import type { FeedGame } from './rows';

const FED_FIELDS = [
  'name',
  'description',
  'instructions',
  'image',
  'categories',
  'embedUrl',
] as const;

type Content = Pick<Game, (typeof FED_FIELDS)[number]> & { externalId: string };

export interface Merging {
  feed: Feed;
  now: Date;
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

async function insert(tx: Transaction, { feed, now }: Merging, contents: Content[]): Promise<void> {
  const records = asRecords(await withFreeSlugs(tx, contents, markOf));
  await tx.$executeRaw`
    INSERT INTO games (slug, name, search_key, description, instructions, image, color, categories,
      embed_url, external_id, position, aliases, earns_coins, source, feed_id, hidden, published_at)
    SELECT slug, name, "searchKey", description, instructions, image, color, categories,
      "embedUrl", "externalId", ${await lastPosition(tx)}::int + row_number() OVER (), '{}', false,
      'feed', ${feed.id}::int, ${!feed.publish}::boolean, ${now}::timestamptz
    FROM json_to_recordset(${records}::json) AS fed (slug text, name text, "searchKey" text,
      description text, instructions text, image text, color text, categories text[],
      "embedUrl" text, "externalId" text)`;
}

/** A renamed game keeps its slug, so that links to it last. */
async function update(tx: Transaction, { feed }: Merging, contents: Content[]): Promise<void> {
  await tx.$executeRaw`
    UPDATE games SET name = fed.name, search_key = "searchKey", description = fed.description,
      instructions = fed.instructions, image = fed.image, color = fed.color,
      categories = fed.categories, embed_url = "embedUrl", feed_id = coalesce(feed_id, ${feed.id}::int)
    FROM json_to_recordset(${asRecords(contents)}::json) AS fed (name text, "searchKey" text,
      description text, instructions text, image text, color text, categories text[],
      "embedUrl" text, "externalId" text)
    WHERE external_id = "externalId"`;
}

export async function mergeGames(
  tx: Transaction,
  merging: Merging,
  games: FeedGame[],
): Promise<Pick<FeedReport, 'added' | 'updated' | 'unchanged'>> {
  // Edits take this lock too, so none can slip between the reading and the writing.
  await tx.$executeRaw`SELECT FROM catalogue_edition FOR UPDATE`;
  const rows = await tx.$queryRaw<(Content & Pick<Game, 'edited' | 'feedId'>)[]>`
    SELECT external_id AS "externalId", name, description, instructions, image, categories,
      embed_url AS "embedUrl", edited, feed_id AS "feedId"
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
