import type { Handler } from '../../../platform/http/handler';
import { getGame } from './games';

export const react: Handler<'games/update_user_game_reaction'> = async (
  request,
  { db, player },
) => {
  const game = await getGame(db, request.navigate);
  const key = { playerId: player.id, gameId: game.id };
  const liked = request.reaction === 'like';
  if (request.reaction === null) {
    await db.reaction.deleteMany({ where: key });
  } else {
    const where = { playerId_gameId: key };
    await db.reaction.upsert({ where, create: { ...key, liked }, update: { liked } });
  }
  // A trigger has just counted it.
  const { likes, dislikes } = await db.game.findUniqueOrThrow({ where: { id: game.id } });
  return { likes, dislikes, my_reaction: request.reaction };
};
