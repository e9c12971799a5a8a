import type { Handler } from '../../platform/http/handler';
import { LISTED, OPERATORS_ORDER, toTile } from '../catalogue/games';
import { gameBoard } from './names';
import { standingOf } from './standing';

export const bestScores: Handler<'games/get_best_scores'> = async (_request, context) => {
  const { db, clock, arcade, player } = context;
  const now = clock.now();
  const played = { ...LISTED, runs: { some: { playerId: player.id } } };
  const bests = [];
  for (const game of await db.game.findMany({ where: played, orderBy: OPERATORS_ORDER })) {
    const edition = { gameId: game.id, rulesVersion: await arcade.rulesVersion(game.slug) };
    const standing = await standingOf(db, gameBoard(edition, 'all', now), player.id);
    if (!standing) continue;
    const { score, rank, runId } = standing;
    bests.push({ game: toTile(game, now), score, rank, replay_id: runId });
  }
  return { bests };
};
