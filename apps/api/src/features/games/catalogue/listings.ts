import { findListing, type GameFilters, type GameList } from '@playloft/contracts';
import { type Database, type Player, Prisma } from '../../../platform/database/client';
import { Failure, notFound, switchedOff } from '../../../platform/failure';
import type { Services } from '../../../services';
import { isChild } from '../../people/accounts/players';
import { type Card, toCoinTile, toTile } from './games';
import { searchOf } from './search';
import { type Shelf, type Shelves, shelvesIn, snapshotOf } from './snapshot';
import { findTag, toTag } from './tags/pages';

export interface ListingRequest extends GameFilters {
  /** Built in, or the site's own. */
  listing: string;
  tag?: string;
  query?: string;
  limit: number;
  cursor?: string | null;
}

/** These change with every play, so they come from indexes in Postgres. Ties keep the operator's order. */
const RANKINGS = new Map([
  ['popular-games', Prisma.sql`plays`],
  ['trending-games', Prisma.sql`recent_plays`],
  ['top-rated-games', Prisma.sql`rating`],
]);

/** The list of ids is long, so it is sent only when no shorter condition says the same. */
function conditionFor(shelf: Shelf, isNarrowed: boolean, player?: Player): Prisma.Sql {
  if (isNarrowed) return Prisma.sql`id = ANY (${shelf.cards.map(({ id }) => id)}::int[])`;
  return isChild(player) ? Prisma.sql`NOT categories @> '{Casino}'` : Prisma.sql`true`;
}

function rankedIds(
  db: Database,
  column: Prisma.Sql,
  condition: Prisma.Sql,
  { skip, limit }: { skip: number; limit: number },
): Promise<{ id: number }[]> {
  return db.$queryRaw`
    SELECT id FROM games WHERE NOT hidden AND NOT barred AND installed AND ${condition}
    ORDER BY ${column} DESC, position, id OFFSET ${skip} LIMIT ${limit}`;
}

export async function listGames(
  services: Services,
  { listing, tag: tagName, players, device, query, limit, cursor }: ListingRequest,
  player?: Player,
): Promise<GameList> {
  const { db, config, clock } = services;
  const isCoinListing = listing === 'coin-games';
  if (isCoinListing && !config.flags.coins) throw switchedOff();

  const search = query ? await searchOf(services) : undefined;
  const snapshot = search?.snapshot ?? (await snapshotOf(db));
  const shelves = shelvesIn(snapshot, player);
  const own = snapshot.ownListings.find(({ slug }) => slug === listing);
  if (!own && !findListing(listing)) throw new Failure(400, `There is no listing "${listing}"`);
  const tag = tagName ? findTag(shelves, tagName) : undefined;
  if (tagName && !tag) throw notFound(`There is no tag "${tagName}"`);
  const shelf = shelves.select({ listing, tag, players, device });
  const skip = Number(cursor ?? 0);

  function pageOf(cards: (Card | undefined)[], total: number): GameList {
    const [tileOf, now] = [isCoinListing ? toCoinTile : toTile, clock.now()];
    return {
      games: cards.flatMap((card) => (card ? tileOf(card, now) : [])),
      total,
      next_cursor: skip + limit < total ? String(skip + limit) : null,
      approximate: false,
      ...(tag && { tag: toTag(tag) }),
      ...(own?.description && { about: own.description }),
    };
  }

  if (search && query) {
    const { places, total, match, words } = search.find(query, shelf.holds, skip + limit);
    const cards = places.slice(skip).map((place) => snapshot.cards[place]);
    return {
      // Only the first page of the nearest is worth offering.
      ...pageOf(cards, match === 'nearest' ? places.length : total),
      approximate: match !== 'typed' && total > 0,
      ...(match === 'corrected' && { corrected: words.join(' ') }),
    };
  }

  const column = RANKINGS.get(listing);
  if (!column) return pageOf(shelf.cards.slice(skip, skip + limit), shelf.cards.length);
  const condition = conditionFor(shelf, Boolean(tag ?? players ?? device), player);
  const rows = await rankedIds(db, column, condition, { skip, limit });
  return pageOf(
    rows.map(({ id }) => snapshot.byId.get(id)),
    shelf.cards.length,
  );
}

export function totalOf({ config }: Services, shelves: Shelves, listing: string): number {
  return listing === 'coin-games' && !config.flags.coins ? 0 : shelves.cardsIn(listing).length;
}
