/** Home's rows with what each shows. A row that has nothing to show just now is left out. */
import {
  brandPicturePath,
  findListing,
  type HomeRow,
  listingPath,
  type ShownRow,
} from '@playloft/contracts';
import type { Player } from '../../../platform/database/client';
import { Failure } from '../../../platform/failure';
import type { Services } from '../../../services';
import { type ListingRequest, listGames } from '../../games/catalogue/listings';
import { linksIn } from '../articles/markdown';
import { deadLinks } from './links';

const GAMES_IN_A_ROW = { line: 16, grid: 12 };
const TAG_PREFIX = 'tag/';

export function selectionOf(source: string): Pick<ListingRequest, 'listing' | 'tag'> {
  if (source.startsWith(TAG_PREFIX))
    return { listing: 'all-games', tag: source.slice(TAG_PREFIX.length) };
  return { listing: findListing(source) ?? source };
}

async function gamesRow(
  services: Services,
  { source, ...row }: HomeRow & { kind: 'games' },
  player?: Player,
): Promise<ShownRow[]> {
  try {
    const { games } = await listGames(
      services,
      { ...selectionOf(source), limit: GAMES_IN_A_ROW[row.layout] },
      player,
    );
    return games.length > 0 ? [{ ...row, games, path: listingPath(source) }] : [];
  } catch (error) {
    // Its listing was deleted, or its tag's last game hidden.
    if (error instanceof Failure) return [];
    throw error;
  }
}

async function shown(services: Services, row: HomeRow, player?: Player): Promise<ShownRow[]> {
  if (row.kind === 'games') return gamesRow(services, row, player);
  if (row.kind === 'text')
    return [{ ...row, dead_links: await deadLinks(services, linksIn(row.markdown)) }];
  if (row.kind !== 'welcome') return [row];
  const hasButton = row.button && row.link && (await deadLinks(services, [row.link])).length === 0;
  return [
    {
      ...row,
      picture: row.picture && brandPicturePath(row.picture, 'wide'),
      ...(!hasButton && { button: '', link: '' }),
    },
  ];
}

export async function homeRows(services: Services, player?: Player): Promise<ShownRow[]> {
  const { home_rows } = services.design.current();
  return (await Promise.all(home_rows.map((row) => shown(services, row, player)))).flat();
}
