import { type AppGame, coverPath, gamePath } from '@playloft/contracts';
import type { Services } from '../../../services';
import { coverOf } from '../../games/hosting/covers';
import { deadLinks } from '../pages/links';
import { LISTED } from '../../games/catalogue/games';

/** A row shows only while it leads somewhere: to our own game, or to a link that the operator gave. */
export async function appGames(services: Services): Promise<AppGame[]> {
  const { db, config } = services;
  const rows = await db.appGame.findMany({ orderBy: { id: 'asc' } });
  const slug = { in: rows.map((row) => row.slug) };
  const games = await db.game.findMany({ where: { ...LISTED, slug } });
  const dead = await deadLinks(
    services,
    rows.flatMap(({ web }) => web ?? []),
  );
  const absolute = (link: string | undefined): string | null =>
    link?.startsWith('/') ? config.PUBLIC_URL + link : (link ?? null);
  return rows
    .map((row) => {
      const game = games.find((candidate) => candidate.slug === row.slug);
      const ownLink = row.web && !dead.includes(row.web) ? row.web : undefined;
      return {
        id: row.id,
        name: row.name,
        image: absolute(row.image ?? (game && coverPath(coverOf(game), 'wide'))),
        web: absolute(ownLink ?? (game && gamePath(game.slug))),
        googlelink: row.googleLink,
        applink: row.appleLink,
      };
    })
    .filter(({ web, googlelink, applink }) => web ?? googlelink ?? applink);
}
