import { CATEGORIES, CATEGORY_LISTINGS, type Dashboard, LISTINGS } from '@playloft/contracts';
import type { Player } from '../../../platform/database/client';
import type { Services } from '../../../services';
import { homeRows } from './home-rows';
import { deadLinks } from './links';
import { isCasino, OPERATORS_ORDER, toTile } from '../../games/catalogue/games';
import { totalOf } from '../../games/catalogue/listings';
import { firstOf, type Shelves, shelvesFor } from '../../games/catalogue/snapshot';
import { leadingTags } from '../../games/catalogue/tags/pages';

const GRID_SIZE = 60;
const ROW_SIZE = 12;

function categoryRows(shelves: Shelves, now: Date): Dashboard['categories'] {
  return CATEGORIES.filter((category) => category !== 'Casino')
    .map((category) => {
      const listing = CATEGORY_LISTINGS[category];
      const cards = shelves.cardsIn(listing);
      const promoted = firstOf(cards, ROW_SIZE, (card) => !isCasino(card));
      const items = promoted.map((card) => toTile(card, now));
      return { category, listing, total: cards.length, items };
    })
    .filter(({ items }) => items.length > 0)
    .sort((one, other) => other.total - one.total);
}

async function liveBanners(services: Services): Promise<Dashboard['banners']> {
  const banners = await services.db.banner.findMany({
    omit: { position: true },
    orderBy: OPERATORS_ORDER,
  });
  const dead = await deadLinks(
    services,
    banners.map(({ link }) => link),
  );
  return banners.filter(({ link }) => !dead.includes(link));
}

export async function homeData(services: Services, player?: Player): Promise<Dashboard> {
  const { db, clock } = services;
  const [shelves, banners, rows] = await Promise.all([
    shelvesFor(db, player),
    liveBanners(services),
    homeRows(services, player),
  ]);
  // The site's own come straight after all games.
  const own = services.design.current().own_listings.map(({ slug }) => slug);
  const now = clock.now();
  const all = shelves.cardsIn('all-games');
  return {
    games: all.slice(0, GRID_SIZE).map((card) => toTile(card, now)),
    total: all.length,
    next_cursor: all.length > GRID_SIZE ? String(GRID_SIZE) : null,
    categories: categoryRows(shelves, now),
    rows,
    listings: [...LISTINGS.slice(0, 1), ...own, ...LISTINGS.slice(1)].map((listing) => ({
      listing,
      total: totalOf(services, shelves, listing),
    })),
    tags: leadingTags(shelves),
    banners,
  };
}
