import { CATEGORIES, CATEGORY_LISTINGS, type Dashboard, LISTINGS } from '@playloft/contracts';
import type { Game, Player } from '../../platform/database/client';
import type { Services } from '../../services';
import { listedFor, OPERATORS_ORDER, toTile } from './games';
import { countListings } from './listings';

const GRID_SIZE = 60;
const ROW_SIZE = 12;
/** The rows are filled from this many of the operator's first games. */
const SHOWCASE_SIZE = 300;

function categoryRows(
  showcase: Game[],
  listings: Dashboard['listings'],
  now: Date,
): Dashboard['categories'] {
  const promoted = showcase.filter((game) => !game.categories.includes('Casino'));
  return CATEGORIES.map((category) => {
    const listing = CATEGORY_LISTINGS[category];
    const games = promoted.filter((game) => game.categories.includes(category));
    const items = games.slice(0, ROW_SIZE).map((game) => toTile(game, now));
    const total = listings.find((counted) => counted.listing === listing)?.total ?? 0;
    return { category, listing, total, items };
  })
    .filter(({ items }) => items.length > 0)
    .sort((one, other) => other.total - one.total);
}

export async function dashboard(services: Services, player?: Player): Promise<Dashboard> {
  const { db, clock } = services;
  const [showcase, totals, banners] = await Promise.all([
    db.game.findMany({ where: listedFor(player), orderBy: OPERATORS_ORDER, take: SHOWCASE_SIZE }),
    countListings(services, player),
    db.banner.findMany({ omit: { position: true }, orderBy: OPERATORS_ORDER }),
  ]);
  const now = clock.now();
  const listings = LISTINGS.map((listing) => ({ listing, total: totals(listing) }));
  const total = totals('all-games');
  return {
    games: showcase.slice(0, GRID_SIZE).map((game) => toTile(game, now)),
    total,
    next_cursor: total > GRID_SIZE ? String(GRID_SIZE) : null,
    categories: categoryRows(showcase, listings, now),
    listings,
    banners,
  };
}
