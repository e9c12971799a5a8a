import type { ResponseOf } from '@playloft/contracts';
import type { Database } from '../../../platform/database/client';
import type { Services } from '../../../services';
import { LISTED, OPERATORS_ORDER, toTile } from '../../games/catalogue/games';
import { ALL_TIME_GAME_BOARD } from './names';

interface Best {
  gameId: number;
  season: number;
  score: number;
  rank: number;
  runId: string | null;
}

/** In each game, her place in the latest season that ranked her. */
function bestsOf(db: Database, playerId: string): Promise<Best[]> {
  return db.$queryRaw`
    SELECT "gameId", season, score, run_id AS "runId", board_rank(board, score, tiebreak) AS rank
    FROM (
      SELECT DISTINCT ON (part[1]) part[1]::int AS "gameId", part[2]::int AS season, mine.*
      FROM board_entries mine, regexp_match(board, ${ALL_TIME_GAME_BOARD}) part
      WHERE player_id = ${playerId}::uuid AND part IS NOT NULL
      ORDER BY part[1], part[2]::int DESC
    ) latest`;
}

export async function bestScoresOf(
  { db, clock, arcade }: Services,
  playerId: string,
): Promise<ResponseOf<'games/get_best_scores'>> {
  const byGame = new Map((await bestsOf(db, playerId)).map((best) => [best.gameId, best]));
  const where = { ...LISTED, id: { in: [...byGame.keys()] } };
  const bests = [];
  for (const game of await db.game.findMany({ where, orderBy: OPERATORS_ORDER })) {
    const best = byGame.get(game.id);
    if (!best) continue;
    const isPast = best.season < (await arcade.rulesVersion(game.slug));
    bests.push({
      game: toTile(game, clock.now()),
      score: best.score,
      rank: best.rank,
      replay_id: isPast ? null : best.runId,
      past_season: isPast ? best.season : null,
    });
  }
  return { bests };
}
