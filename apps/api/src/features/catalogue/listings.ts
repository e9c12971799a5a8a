import {
  CATEGORIES,
  type Category,
  CATEGORY_LISTINGS,
  type GameList,
  type Listing,
} from '@playloft/contracts';
import { sum } from '@playloft/engine/rules';
import type { Player, Prisma } from '../../platform/database/client';
import { switchedOff } from '../../platform/failure';
import type { Services } from '../../services';
import { LISTED, listedFor, NOT_CASINO, OPERATORS_ORDER, toCoinTile, toTile } from './games';
import { nameContains, nearestGames } from './search';

export interface ListingRequest {
  listing: Listing;
  query?: string;
  limit: number;
  cursor?: string | null;
}

/** Games that tie, as all do on a new site, keep the operator's order. */
const RANKINGS: Partial<Record<Listing, Prisma.GameOrderByWithRelationInput[]>> = {
  'popular-games': [{ plays: 'desc' }],
  'trending-games': [{ recentPlays: 'desc' }],
  'top-rated-games': [{ rating: 'desc' }],
  'new-games': [{ publishedAt: 'desc' }],
};

function categoryOf(listing: Listing): Category | undefined {
  return CATEGORIES.find((category) => CATEGORY_LISTINGS[category] === listing);
}

async function membersOf({ db }: Services, listing: Listing): Promise<Prisma.GameWhereInput> {
  if (listing === 'coin-games') return { earnsCoins: true };
  if (listing === 'kids-games') return { categories: { has: 'Kids Games' }, ...NOT_CASINO };
  if (listing === 'editors-picks-games') {
    const picks = { ...LISTED, editorsPick: true };
    return (await db.game.findFirst({ where: picks, select: { id: true } })) ? picks : {};
  }
  const category = categoryOf(listing);
  return category ? { categories: { has: category } } : {};
}

export async function listGames(
  services: Services,
  { listing, query, limit, cursor }: ListingRequest,
  player?: Player,
): Promise<GameList> {
  const { db, config, clock } = services;
  const isCoinListing = listing === 'coin-games';
  if (isCoinListing && !config.flags.coins) throw switchedOff();

  const shelf = { AND: [listedFor(player), await membersOf(services, listing)] };
  const where = query ? { ...shelf, ...nameContains(query) } : shelf;
  const skip = Number(cursor ?? 0);
  const orderBy = [...(RANKINGS[listing] ?? []), ...OPERATORS_ORDER];
  const [found, total] = await Promise.all([
    db.game.findMany({ where, orderBy, skip, take: limit }),
    db.game.count({ where }),
  ]);
  const nearest = query && total === 0 ? await nearestGames(db, shelf, query, limit) : [];

  const tileOf = isCoinListing ? toCoinTile : toTile;
  return {
    games: [...found, ...nearest].map((game) => tileOf(game, clock.now())),
    total: total + nearest.length,
    next_cursor: skip + limit < total ? String(skip + limit) : null,
    approximate: nearest.length > 0,
  };
}

/** Counts every listing in one query, by the same rules as `membersOf`. */
export async function countListings(
  { db, config }: Services,
  player?: Player,
): Promise<(listing: Listing) => number> {
  const groups = await db.game.groupBy({
    by: ['categories', 'earnsCoins', 'editorsPick'],
    where: listedFor(player),
    _count: true,
  });
  const count = (isMember: (group: (typeof groups)[number]) => boolean): number =>
    sum(groups.filter(isMember).map((group) => group._count));
  const all = count(() => true);

  return (listing) => {
    if (listing === 'coin-games') return count((group) => group.earnsCoins && config.flags.coins);
    if (listing === 'editors-picks-games') return count((group) => group.editorsPick) || all;
    const category = categoryOf(listing);
    if (!category) return all;
    return count(
      ({ categories }) =>
        categories.includes(category) &&
        !(category === 'Kids Games' && categories.includes('Casino')),
    );
  };
}
