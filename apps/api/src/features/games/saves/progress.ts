import { levelCount } from '@playloft/engine/rules';
import type { Handler } from '../../../platform/http/handler';

/** Merging only ever improves a record, so devices may sync in any order and lose nothing. */
export const syncSaves: Handler<'user/sync_saves'> = async (
  { saves, only },
  { db, arcade, player },
) => {
  // A device may remember a game or a level that this release lacks.
  const levelsOf = new Map(arcade.metas.map((meta) => [meta.slug, levelCount(meta)]));
  const known = saves.filter(({ slug, level }) => level <= (levelsOf.get(slug) ?? 0));
  await db.$executeRaw`
    INSERT INTO saves (player_id, game_id, level, score, stars, won)
    SELECT ${player.id}::uuid, games.id, level, max(score), max(stars), bool_or(won)
    FROM json_to_recordset(${JSON.stringify(known)}::json)
      AS sent (slug text, level int, score int, stars int, won boolean)
    JOIN games USING (slug)
    GROUP BY games.id, level
    ORDER BY games.id, level
    ON CONFLICT (player_id, game_id, level) DO UPDATE SET
      score = greatest(saves.score, excluded.score),
      stars = greatest(saves.stars, excluded.stars),
      won = saves.won OR excluded.won`;

  const all = await db.save.findMany({
    where: { playerId: player.id, ...(only && { game: { slug: only } }) },
    omit: { playerId: true, gameId: true },
    include: { game: { select: { slug: true } } },
    orderBy: [{ gameId: 'asc' }, { level: 'asc' }],
  });
  return { saves: all.map(({ game, ...record }) => ({ ...game, ...record })) };
};
