import type { Handler } from '../../../platform/http/handler';
import { LISTED, OPERATORS_ORDER, toTile } from '../../games/catalogue/games';
import { gameBoard } from './names';
import { seasonsOf } from './seasons';
import { standingOf } from './standing';

export const bestScores: Handler<'games/get_best_scores'> = async (_request, context) => {
  const { db, clock, arcade, player } = context;
  const now = clock.now();
  const played = { ...LISTED, runs: { some: { playerId: player.id } } };
  const bests = [];
  for (const game of await db.game.findMany({ where: played, orderBy: OPERATORS_ORDER })) {
    const current = { gameId: game.id, rulesVersion: await arcade.rulesVersion(game.slug) };
    for (const season of await seasonsOf(context, current)) {
      const board = gameBoard({ ...current, rulesVersion: season }, 'all', now);
      const standing = await standingOf(db, board, player.id);
      if (!standing) continue;
      const { score, rank, runId } = standing;
      const isPast = season < current.rulesVersion;
      bests.push({
        game: toTile(game, now),
        score,
        rank,
        replay_id: isPast ? null : runId,
        past_season: isPast ? season : null,
      });
      break;
    }
  }
  return { bests };
};
