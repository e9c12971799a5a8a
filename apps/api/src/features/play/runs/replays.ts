import type { Replay } from '@playloft/contracts';
import { t } from '../../../messages';
import { before, DAY_MS } from '../../../platform/clock';
import type { Database, Prisma, Run } from '../../../platform/database/client';
import { notFound, refusal, switchedOff } from '../../../platform/failure';
import type { Handler } from '../../../platform/http/handler';
import type { Services } from '../../../services';
import { gameBoard } from '../boards/names';
import { LISTED, toTile } from '../../games/catalogue/games';
import { RUN_LIFETIME_DAYS } from './verify';
import { setupOf, unpack } from '../../../platform/recordings';

const RECORDINGS_KEPT_DAYS = 30;
const NONE_OPEN = { none: { settledAt: null } };

/** The runs that add up to a player's all-time entry in a game. */
async function bestsBeside(db: Database, run: Run, now: Date): Promise<Replay['levels']> {
  const where = { playerId: run.playerId, board: gameBoard(run, 'all', now) };
  const bests = await db.best.findMany({ where, orderBy: { level: 'asc' } });
  return bests.map(({ level, score, runId }) => ({ level, score, replay_id: runId }));
}

export const WATCHABLE = { game: true, player: true, recording: true } satisfies Prisma.RunInclude;

export async function toReplay(
  { db, clock, arcade }: Services,
  run: Prisma.RunGetPayload<{ include: typeof WATCHABLE }>,
  finishedAt: Date,
): Promise<Replay> {
  const now = clock.now();
  if (run.rulesVersion !== (await arcade.rulesVersion(run.game.slug))) {
    throw refusal(
      t('This run was played on an older version of {game}, and cannot be shown', {
        game: run.game.name,
      }),
    );
  }
  if (!run.recording)
    throw refusal(t('This replay has expired. Only best runs are kept for good.'));

  return {
    run_id: run.id,
    ...setupOf(run),
    rules_version: run.rulesVersion,
    game: toTile(run.game, now),
    user_name: run.player.name,
    avatar: run.player.avatar,
    score: run.score,
    finished_at: finishedAt.toISOString(),
    ...(await unpack(run.recording)),
    levels: await bestsBeside(db, run, now),
  };
}

export const getReplay: Handler<'games/get_replay'> = async ({ run_id }, context) => {
  const { db, config, clock, player } = context;
  if (!config.flags.coins && !config.flags.event) throw switchedOff();
  const where = { id: run_id, game: LISTED, player: { bannedAt: null } };
  const run = await db.run.findFirst({ where, include: WATCHABLE });
  if (!run?.finishedAt) throw notFound(t('There is no such replay'));
  if (run.status === 'voided') throw refusal(t('This run was voided'));
  if (run.sealedUntil && clock.now() < run.sealedUntil && run.playerId !== player?.id) {
    throw refusal(t('Everyone plays this same course, so its replays are hidden until it closes'));
  }
  return toReplay(context, run, run.finishedAt);
};

/** Drops tickets that were never used, and the moves of old runs that no board or review needs. */
export async function expireRuns({ db, clock }: Services): Promise<void> {
  const olderThan = (days: number): { lt: Date } => ({ lt: before(clock.now(), days * DAY_MS) });
  await db.run.deleteMany({
    where: { status: 'started', startedAt: olderThan(RUN_LIFETIME_DAYS + 1) },
  });
  await db.recording.deleteMany({
    where: {
      run: {
        finishedAt: olderThan(RECORDINGS_KEPT_DAYS),
        bests: { none: {} },
        suspicions: NONE_OPEN,
        imitations: NONE_OPEN,
      },
    },
  });
}
