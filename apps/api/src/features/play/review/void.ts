/** Undoes a counted run, leaving boards and ledger as if it had never been sent. */
import { sum } from '@playloft/engine/rules';
import type { Run, Transaction } from '../../../platform/database/client';
import { notFound, refusal } from '../../../platform/failure';
import type { Services } from '../../../services';
import { lockPlayer } from '../../people/accounts/players';
import { offerBests, sumBests } from '../boards/bests';
import { boardsOf, eventBoard } from '../boards/names';
import { takeBack } from '../coins/ledger';
import { returnLooksToCover } from '../looks/purchases';
import { withdrawRun } from '../progress/recount';
import { lockEvent } from '../events/events';
import { audit, type Attribution } from '../../people/staff/audit';
import { settle } from './queue';

/** On each board where the run was a best, the player's next best run takes its place. */
async function replaceBests(tx: Transaction, run: Run, frozenBoards: string[]): Promise<void> {
  const { playerId, gameId, level } = run;
  const held = await tx.best.findMany({ where: { runId: run.id, board: { notIn: frozenBoards } } });
  const boards = held.map(({ board }) => board);
  await tx.best.deleteMany({ where: { playerId, level, board: { in: boards } } });
  await tx.boardEntry.deleteMany({ where: { playerId, board: { in: boards } } });
  await sumBests(tx, playerId, boards);

  const others = await tx.run.findMany({ where: { playerId, gameId, level, status: 'counted' } });
  const offers = others.flatMap((other) =>
    boardsOf(other, other.finishedAt ?? other.startedAt).map((board) => ({ id: other.id, board })),
  );
  await offerBests(
    tx,
    offers.filter(({ board }) => boards.includes(board)),
  );
}

/**
 * If the coins are spent, her latest looks go back to the shop to cover them. A balance never goes
 * below zero, so coins that staff have already taken are not taken twice.
 */
async function takeBackCoins(services: Services, tx: Transaction, run: Run): Promise<void> {
  const { playerId } = run;
  const now = services.clock.now();
  const credits = [
    ...(await tx.ledgerEntry.findMany({ where: { playerId, reason: 'run', subject: run.id } })),
    ...(await withdrawRun(tx, run)),
  ];
  await returnLooksToCover(tx, playerId, sum(credits.map(({ amount }) => amount)), now);
  for (const credit of credits) {
    const note =
      credit.reason === 'run' ? `Voided run of ${credit.note}` : `Voided: ${credit.note}`;
    await takeBack(tx, credit, note, now);
  }
}

export function voidRun(
  services: Services,
  attribution: Attribution,
  runId: string,
): Promise<void> {
  return services.db.$transaction(async (tx) => {
    const run = await tx.run.findUnique({ where: { id: runId } });
    if (!run) throw notFound(`There is no run ${runId}`);
    const event = run.eventId ? await lockEvent(tx, run.eventId, 'shared') : null;
    await lockPlayer(tx, run.playerId);
    const { count } = await tx.run.updateMany({
      where: { id: runId, status: { in: ['counted', 'unranked'] } },
      data: { status: 'voided' },
    });
    if (count === 0) throw refusal('This run is unfinished, or already void');

    // A final table must keep matching the prizes that were paid by it.
    await replaceBests(tx, run, event?.finalAt ? [eventBoard(event.id)] : []);
    await takeBackCoins(services, tx, run);
    await settle(services, tx, runId);
    await audit(services, tx, { ...attribution, action: 'void run', subject: runId });
  });
}
