/** Decides what a verified run is worth. `count_run`, in migration 0005, writes it: all or none. */
import { COINS_PER_RUN, type RunReceipt } from '@playloft/contracts';
import { isoDay, startOfDay } from '../../platform/clock';
import { one, type Run, type Transaction } from '../../platform/database/client';
import { notFound } from '../../platform/failure';
import type { Services } from '../../services';
import { gameBoard } from '../boards/names';
import { coinBoardsAt } from '../coins/ledger';
import { boardsOf, contestBoard, modeOf, NO_CONTEST, whyOrdinary } from './contest';
import type { Submission } from './judge';
import { pack } from './recordings';

export function receiptOf(run: Pick<Run, 'receipt'>): RunReceipt {
  return run.receipt as RunReceipt;
}

/** `demotion` is why the run misses the contest that it was begun for. */
function factsOf(
  { config }: Services,
  submission: Submission,
  score: number,
  demotion: string | null,
): object {
  const { arrivedAt } = submission;
  const run = demotion ? { ...submission.run, ...NO_CONTEST } : submission.run;
  const earnsCoins = config.flags.coins && run.game.earnsCoins;
  const noteWith = (shortfall: string | false): string | null =>
    [demotion, shortfall].filter(Boolean).join('. ') || null;
  return {
    score,
    arrivedAt,
    mode: modeOf(run),
    eventId: run.eventId,
    challengeDay: run.challengeDay && isoDay(run.challengeDay),
    boards: boardsOf(run, arrivedAt),
    rankedBoard: contestBoard(run) ?? gameBoard(run, 'all', arrivedAt),
    coinsDue: earnsCoins && score > 0 ? COINS_PER_RUN : 0,
    dailyCap: config.DAILY_COIN_CAP,
    dayStart: startOfDay(arrivedAt),
    coinBoards: coinBoardsAt(arrivedAt),
    gameName: run.game.name,
    note: noteWith(earnsCoins && score === 0 && 'Only a score above zero earns coins'),
    noteIfCapped: noteWith(`You have reached today’s limit of ${config.DAILY_COIN_CAP} coins`),
  };
}

export async function countRun(
  services: Services,
  submission: Submission,
  score: number,
): Promise<RunReceipt> {
  const { db } = services;
  const { run } = submission;
  const { ticks, hash, log } = await pack(run, submission.recording);

  async function count(tx: Transaction): Promise<RunReceipt> {
    const demotion = await whyOrdinary(tx, submission);
    const facts = JSON.stringify({
      ...factsOf(services, submission, score, demotion),
      ticks,
      hash,
    });
    const { receipt } = await one(tx.$queryRaw<{ receipt: RunReceipt | null }[]>`/* prepared */
      SELECT count_run(${run.playerId}::uuid, ${run.id}::uuid, ${facts}::jsonb, ${log}::bytea) AS receipt`);
    if (!receipt) throw notFound('This account has been deleted');
    return receipt;
  }
  // One statement is a transaction by itself. Only an event's lock must be held from before it.
  return run.eventId ? db.$transaction(count) : count(db);
}
