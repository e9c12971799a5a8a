import { lastSegment } from '@playloft/contracts';
import type { Handler } from '../../../platform/http/handler';
import { listedFor, toTile } from '../catalogue/games';

export const syncFavourites: Handler<'user/sync_favourites'> = async ({ add, remove }, context) => {
  const { db, clock, player } = context;
  const playerId = player.id;
  const now = clock.now();

  const added = await db.game.findMany({
    where: { slug: { in: add.map(lastSegment) } },
    select: { id: true },
  });
  const data = added.map(({ id }) => ({ playerId, gameId: id, addedAt: now }));
  await db.favourite.createMany({ data, skipDuplicates: true });
  await db.favourite.deleteMany({
    where: { playerId, game: { slug: { in: remove.map(lastSegment) } } },
  });

  const favourites = await db.favourite.findMany({
    where: { playerId, game: listedFor(player) },
    include: { game: true },
    orderBy: [{ addedAt: 'asc' }, { gameId: 'asc' }],
  });
  return { favourites: favourites.map(({ game }) => toTile(game, now)) };
};
