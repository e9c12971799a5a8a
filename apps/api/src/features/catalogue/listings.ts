import type { GameList, Listing } from '@playloft/contracts';
import type { Player, Prisma } from '../../platform/database/client';
import { switchedOff } from '../../platform/failure';
import type { Services } from '../../services';
import { CARD, listedFor, OPERATORS_ORDER, toCoinTile, toTile } from './games';
import { type Shelves, shelvesFor } from './snapshot';

export interface ListingRequest {
  listing: Listing;
  query?: string;
  limit: number;
  cursor?: string | null;
}

/** These change with every play, so they come from indexes in Postgres. Ties keep the operator's order. */
const RANKINGS: Partial<Record<Listing, Prisma.GameOrderByWithRelationInput>> = {
  'popular-games': { plays: 'desc' },
  'trending-games': { recentPlays: 'desc' },
  'top-rated-games': { rating: 'desc' },
};

export async function listGames(
  { db, config, clock }: Services,
  { listing, query, limit, cursor }: ListingRequest,
  player?: Player,
): Promise<GameList> {
  const isCoinListing = listing === 'coin-games';
  if (isCoinListing && !config.flags.coins) throw switchedOff();

  const shelves = await shelvesFor(db, player);
  const isIn = shelves.isIn(listing);
  const exact = query ? shelves.finder.containing(query).filter(isIn) : shelves.cardsIn(listing);
  const nearest =
    query && exact.length === 0 ? shelves.finder.nearest(query).filter(isIn).slice(0, limit) : [];

  const skip = Number(cursor ?? 0);
  const ranking = query ? undefined : RANKINGS[listing];
  const page = ranking
    ? await db.game.findMany({
        where: listedFor(player),
        select: CARD,
        orderBy: [ranking, ...OPERATORS_ORDER],
        skip,
        take: limit,
      })
    : exact.slice(skip, skip + limit);

  const [tileOf, now] = [isCoinListing ? toCoinTile : toTile, clock.now()];
  return {
    games: [...page, ...nearest].map((card) => tileOf(card, now)),
    total: exact.length + nearest.length,
    next_cursor: skip + limit < exact.length ? String(skip + limit) : null,
    approximate: nearest.length > 0,
  };
}

export function totalOf({ config }: Services, shelves: Shelves, listing: Listing): number {
  return listing === 'coin-games' && !config.flags.coins ? 0 : shelves.cardsIn(listing).length;
}
