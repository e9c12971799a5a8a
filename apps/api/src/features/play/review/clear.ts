/** Staff find a suspect run honest. One that was set aside gets all that it would have had. */
import type { Feats } from '@playloft/engine/rules';
import type { Game, Run, Transaction } from '../../../platform/database/client';
import { notFound, refusal } from '../../../platform/failure';
import { setupOf, unpack } from '../../../platform/recordings';
import type { Services } from '../../../services';
import { lockPlayer } from '../../people/accounts/players';
import { offerBests } from '../boards/bests';
import { boardsOf } from '../boards/names';
import { earnedOn, post } from '../coins/ledger';
import { findEntrant } from '../events/entrants';
import { lockEvent } from '../events/events';
import { awardLate } from '../progress/recount';
import { FRESH_PACE } from '../runs/pace';
import { paymentFor } from '../runs/reward';
import { receiptOf } from '../runs/ticket';
import { audit, type Attribution } from '../../people/staff/audit';
import { settle } from './queue';

/** Locks the run's event, and returns its id if the table is still open to this player. */
async function openEventOf(tx: Transaction, { eventId, playerId }: Run): Promise<number | null> {
  if (!eventId || (await lockEvent(tx, eventId, 'shared')).finalAt) return null;
  return (await findEntrant(tx, eventId, playerId))?.disqualified ? null : eventId;
}

async function reinstate(
  services: Services,
  tx: Transaction,
  run: Run & { game: Game },
  feats: Feats,
): Promise<void> {
  const { config } = services;
  const { id, eventId } = run;
  const arrivedAt = run.finishedAt ?? run.startedAt;
  const earnedToday = await earnedOn(tx, run.playerId, arrivedAt);
  const { posting, note } = paymentFor(config, run, arrivedAt, {
    earnedToday,
    isRepeat: false,
    pace: FRESH_PACE,
  });
  const receipt = { ...receiptOf(run), coins_awarded: posting?.amount ?? 0, note: note ?? null };
  const { count } = await tx.run.updateMany({
    where: { id, status: 'unranked' },
    data: { status: 'counted', eventId, receipt },
  });
  if (count === 0) return;
  await offerBests(
    tx,
    boardsOf(run, arrivedAt).map((board) => ({ id, board })),
  );
  if (posting) await post(tx, posting);
  await awardLate(services, tx, run, feats);
}

/** Its moves are kept while it waits. Under newer rules they show nothing. */
async function featsOf({ db, arcade }: Services, runId: string): Promise<Feats> {
  const run = await db.run.findUnique({
    where: { id: runId },
    include: { game: true, recording: true },
  });
  if (run?.status !== 'unranked' || !run.recording || !run.game.installed) return {};
  const { slug } = run.game;
  if (run.rulesVersion !== (await arcade.rulesVersion(slug))) return {};
  const verdict = await arcade.replay({
    slug,
    setup: setupOf(run),
    recording: await unpack(run.recording),
  });
  return (verdict.ok && verdict.feats) || {};
}

export async function clearRun(
  services: Services,
  attribution: Attribution,
  runId: string,
): Promise<void> {
  const feats = await featsOf(services, runId);
  await services.db.$transaction(async (tx) => {
    const run = await tx.run.findUnique({ where: { id: runId }, include: { game: true } });
    if (!run) throw notFound(`There is no run ${runId}`);
    const eventId = await openEventOf(tx, run);
    await lockPlayer(tx, run.playerId);
    if (!(await settle(services, tx, runId))) throw refusal('This run is not waiting for review');
    await reinstate(services, tx, { ...run, eventId }, feats);
    await audit(services, tx, { ...attribution, action: 'clear run', subject: runId });
  });
}
