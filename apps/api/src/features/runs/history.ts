import { Prisma } from '../../platform/database/client';
import type { Handler } from '../../platform/http/handler';
import { readPage } from '../../platform/paging';
import { getGame, toTile } from '../catalogue/games';
import { receiptOf } from './count';

export const listOwnRuns: Handler<'games/get_game_scoreboard'> = async (request, context) => {
  const { db, clock, player } = context;
  const gameId = request.navigate ? (await getGame(db, request.navigate)).id : Prisma.skip;
  const { rows, next_cursor } = await readPage(request, (window) =>
    db.run.findMany({
      where: { playerId: player.id, gameId, finishedAt: { not: null } },
      include: { game: true, recording: { select: { runId: true } } },
      orderBy: [{ finishedAt: 'desc' }, { arrival: 'desc' }],
      ...window,
    }),
  );
  const runs = rows.map((run) => ({
    run_id: run.id,
    game: toTile(run.game, clock.now()),
    level: run.level,
    score: run.score,
    coins_awarded: receiptOf(run).coins_awarded,
    mode: receiptOf(run).mode,
    voided: run.status === 'voided',
    finished_at: (run.finishedAt ?? run.startedAt).toISOString(),
    replay_id: run.recording?.runId ?? null,
  }));
  return { runs, next_cursor };
};
