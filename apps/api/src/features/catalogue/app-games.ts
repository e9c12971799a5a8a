import { type AppGame, coverPath, gamePath } from '@playloft/contracts';
import type { Services } from '../../services';
import { coverOf } from '../hosting/covers';
import { LISTED } from './games';

/** A row shows only while it leads somewhere: to our own game, or to a link that the operator gave. */
export async function appGames({ db, config }: Services): Promise<AppGame[]> {
  const rows = await db.appGame.findMany({ orderBy: { id: 'asc' } });
  const slug = { in: rows.map((row) => row.slug) };
  const games = await db.game.findMany({ where: { ...LISTED, slug } });
  const absolute = (link: string | undefined): string | null =>
    link?.startsWith('/') ? config.PUBLIC_URL + link : (link ?? null);
  return rows
    .map((row) => {
      const game = games.find((candidate) => candidate.slug === row.slug);
      return {
        id: row.id,
        name: row.name,
        image: absolute(row.image ?? (game && coverPath(coverOf(game), 'wide'))),
        web: absolute(row.web ?? (game && gamePath(game.slug))),
        googlelink: row.googleLink,
        applink: row.appleLink,
      };
    })
    .filter(({ web, googlelink, applink }) => web ?? googlelink ?? applink);
}
