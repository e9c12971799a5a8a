/** The runs that wait for staff: those that the server doubts, and those that players have reported. */
import type { SuspectRun } from '@playloft/contracts';
import { HOUR_MS } from '../../../platform/clock';
import type { Database, Prisma, Run, Transaction } from '../../../platform/database/client';
import { notFound, refusal } from '../../../platform/failure';
import type { Handler } from '../../../platform/http/handler';
import { readPage } from '../../../platform/paging';
import { type Limit, throttle } from '../../../platform/throttle';
import type { Services } from '../../../services';
import { gameBoard, modeOf } from '../boards/names';
import { toTile } from '../../games/catalogue/games';

const REPORTS: Limit = { name: 'report-replay', most: 20, windowMs: HOUR_MS };
const OPEN = { settledAt: null };
const WITH_REASONS = {
  game: true,
  player: true,
  suspicions: {
    where: OPEN,
    orderBy: { id: 'asc' },
    include: { original: { include: { player: true } } },
  },
} satisfies Prisma.RunInclude;

type Doubted = Prisma.RunGetPayload<{ include: typeof WITH_REASONS }>;

/** Takes a run out of the queue, and says whether it was there. */
export async function settle(
  { clock }: Services,
  tx: Transaction,
  runId: string,
): Promise<boolean> {
  const data = { settledAt: clock.now() };
  return (await tx.suspicion.updateMany({ where: { runId, ...OPEN }, data })).count > 0;
}

/** With no original to show, another player's best on the level is what a good run looks like. */
async function bestOfOthers(
  db: Database,
  run: Run,
): Promise<Doubted['suspicions'][number]['original']> {
  const { level, playerId } = run;
  const best = await db.best.findFirst({
    where: { board: gameBoard(run, 'all', run.startedAt), level, playerId: { not: playerId } },
    orderBy: { score: 'desc' },
    include: { run: { include: { player: true } } },
  });
  return best?.run ?? null;
}

async function toSuspect({ db, clock }: Services, run: Doubted): Promise<SuspectRun> {
  const original = run.suspicions.find((suspicion) => suspicion.original)?.original;
  const other = original ?? (await bestOfOthers(db, run));
  const kinds = run.suspicions.map(({ kind }) => kind);
  return {
    run_id: run.id,
    user_id: run.playerId,
    user_name: run.player.name,
    game: toTile(run.game, clock.now()),
    level: run.level,
    mode: modeOf(run),
    score: run.score,
    finished_at: (run.finishedAt ?? run.startedAt).toISOString(),
    counted: run.status === 'counted',
    reasons: [...new Set(kinds)].map((kind) => ({
      kind,
      count: kinds.filter((one) => one === kind).length,
    })),
    beside: other && {
      run_id: other.id,
      user_name: other.player.name,
      is_original: other === original,
    },
  };
}

export const listSuspects: Handler<'admin/list_suspect_runs'> = async (page, context) => {
  const where = { suspicions: { some: OPEN } };
  const { rows, next_cursor } = await readPage(page, (window) =>
    context.db.run.findMany({
      where,
      include: WITH_REASONS,
      orderBy: { arrival: 'asc' },
      ...window,
    }),
  );
  const runs = await Promise.all(rows.map((run) => toSuspect(context, run)));
  return { runs, total: await context.db.run.count({ where }), next_cursor };
};

/** A report changes nothing by itself, and each player's counts once. */
export const reportReplay: Handler<'games/report_replay'> = async (
  { run_id: runId, reason },
  context,
) => {
  const { db, clock, player } = context;
  await throttle(context, REPORTS, player.id);
  const run = await db.run.findFirst({ where: { id: runId, status: 'counted' } });
  if (!run) throw notFound('This run is on no board');
  if (run.playerId === player.id) throw refusal('This run is your own');
  await db.suspicion.createMany({
    data: { runId, kind: `reported_${reason}`, reporterId: player.id, createdAt: clock.now() },
    skipDuplicates: true,
  });
  return {};
};
