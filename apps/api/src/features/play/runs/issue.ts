/** Step one: a ticket, which fixes the course and starts the server's clock. */
import { randomInt, randomUUID } from 'node:crypto';
import type { CheckedRequestOf, RunTicket } from '@playloft/contracts';
import {
  checkSetup,
  isLocalSetup,
  locksOn,
  MAX_SEED,
  type Meta,
  type RunSetup,
  type Setup,
} from '@playloft/engine/rules';
import { t } from '../../../messages';
import { metaOf } from '../../../platform/arcade';
import { before, HOUR_MS, SECOND_MS } from '../../../platform/clock';
import { isDuplicate, type Run } from '../../../platform/database/client';
import { Failure, refusal, switchedOff } from '../../../platform/failure';
import type { Handler, PlayerContext } from '../../../platform/http/handler';
import { type Limit, throttle } from '../../../platform/throttle';
import { contestBoard } from '../boards/names';
import { getGame } from '../../games/catalogue/games';
import { claimFirstTry, hasUsedFirstTry } from './first-tries';
import type { RunPlugins } from './plugins';
import { setupOf } from '../../../platform/recordings';
import { checkOwner } from './ticket';

type Request = CheckedRequestOf<'games/start_run'>;

/** A restart every three seconds, for an hour. */
const STARTS: Limit = { name: 'start-run', most: 1200, windowMs: HOUR_MS };
/** The news of a first move may be this long on its way. */
const BEGIN_DELAY_MS = 10 * SECOND_MS;

/** Below zero for a designed level, which that varies. */
export function drawSeed(meta: Meta): number {
  return meta.fairness?.designed ? -1 - randomInt(MAX_SEED) : randomInt(MAX_SEED);
}

/** A car or a character that changes the rules must have been earned by this account. */
async function checkEarned(
  { db, config, player }: PlayerContext,
  meta: Meta,
  setup: Setup,
): Promise<void> {
  if (!config.flags.achievements || locksOn(meta, setup).length === 0) return;
  const badges = await db.badge.findMany({ where: { playerId: player.id, game: meta.slug } });
  const [lock] = locksOn(
    meta,
    setup,
    badges.map(({ achievement }) => achievement),
  );
  if (lock)
    throw refusal(
      t('That choice counts once your account has the badge “{title}”', { title: lock.name }),
    );
}

async function ownCourse(context: PlayerContext, meta: Meta, request: Request): Promise<RunSetup> {
  const check = checkSetup(meta, request);
  if (!check.ok) throw new Failure(400, check.message);
  if (isLocalSetup(meta, check.setup)) throw refusal(t('A shared game earns no coins or rank'));
  await checkEarned(context, meta, check.setup);
  return { ...check.setup, seed: drawSeed(meta) };
}

async function createRun(
  { contests }: RunPlugins,
  request: Request,
  context: PlayerContext,
): Promise<Run> {
  const { db, clock, arcade, player } = context;
  const startedAt = clock.now();
  const game = await getGame(db, request.navigate);
  if (game.publishedAt > startedAt) throw refusal(t('{game} is coming soon', { game: game.name }));
  const ticket = {
    id: request.run_id ?? randomUUID(),
    playerId: player.id,
    gameId: game.id,
    startedAt,
  };

  if (request.mode === 'coin' && !game.earnsCoins)
    throw refusal(t('{game} earns no coins or rank', { game: game.name }));
  const { firstTryOnly, ...course } =
    request.mode === 'coin'
      ? { ...(await ownCourse(context, metaOf(arcade, game.slug), request)), firstTryOnly: false }
      : await contests[request.mode].enter(context, game, request);
  const data = { ...ticket, ...course, rulesVersion: await arcade.rulesVersion(game.slug) };
  if (!firstTryOnly) return db.run.create({ data });

  const otherSeed = drawSeed(metaOf(arcade, game.slug));
  return db.$transaction(async (tx) => claimFirstTry(tx, await tx.run.create({ data }), otherSeed));
}

export async function issueRun(
  plugins: RunPlugins,
  request: Request,
  context: PlayerContext,
): Promise<RunTicket> {
  const { db, config, player } = context;
  const { mode, run_id: id } = request;
  if (!config.flags[mode === 'coin' ? 'coins' : plugins.contests[mode].flag]) throw switchedOff();
  await throttle(context, STARTS, player.id);

  const issued = id ? await db.run.findUnique({ where: { id } }) : null;
  const run =
    issued ??
    (await createRun(plugins, request, context).catch((error: unknown) => {
      if (!id || !isDuplicate(error)) throw error;
      return db.run.findUniqueOrThrow({ where: { id } });
    }));
  checkOwner(run, player);
  return {
    run_id: run.id,
    ...setupOf(run),
    rules_version: run.rulesVersion,
    practice: run.practice,
  };
}

/** Where any try counts, a fresh ticket has the same course, so the wait for a first move is free. */
export const beginRun: Handler<'games/begin_run'> = async (
  { run_id: id },
  { db, clock, player },
) => {
  const run = checkOwner(await db.run.findUnique({ where: { id } }), player);
  const board = contestBoard(run);
  if (board && !(await hasUsedFirstTry(db, player.id, board))) {
    const startedAt = before(clock.now(), BEGIN_DELAY_MS);
    await db.run.updateMany({
      where: { id, status: 'started', startedAt: { lt: startedAt } },
      data: { startedAt },
    });
  }
  return {};
};
