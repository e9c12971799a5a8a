import type { ResponseOf } from '@playloft/contracts';
import { Prisma } from '../../../platform/database/client';
import type { Handler } from '../../../platform/http/handler';
import { type PageRequest, readPage } from '../../../platform/paging';
import type { Services } from '../../../services';
import { getGame, toTile } from '../../games/catalogue/games';
import { receiptOf } from './ticket';

export async function pastRuns(
  { db, clock }: Services,
  where: Prisma.RunWhereInput,
  page: PageRequest,
): Promise<ResponseOf<'admin/list_runs'>> {
  const { rows, next_cursor } = await readPage(page, (window) =>
    db.run.findMany({
      where: { ...where, finishedAt: { not: null } },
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
    note: receiptOf(run).note,
    finished_at: (run.finishedAt ?? run.startedAt).toISOString(),
    replay_id: run.recording?.runId ?? null,
  }));
  return { runs, next_cursor };
}

export const listOwnRuns: Handler<'games/get_game_scoreboard'> = async (request, context) => {
  const gameId = request.navigate ? (await getGame(context.db, request.navigate)).id : Prisma.skip;
  return pastRuns(context, { playerId: context.player.id, gameId }, request);
};
