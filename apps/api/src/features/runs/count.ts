/** Writes a verified run's score, bests, coins and receipt, all or none. */
import { COINS_PER_RUN, type RunReceipt } from '@playloft/contracts';
import { clamp } from '@playloft/engine/rules';
import { isoDay } from '../../platform/clock';
import type { Recording, Run, Transaction } from '../../platform/database/client';
import type { Services } from '../../services';
import { lockPlayer } from '../accounts/players';
import { offerBest } from '../boards/bests';
import { gameBoard } from '../boards/names';
import { standingOf } from '../boards/standing';
import { earnedOn, post } from '../coins/ledger';
import { boardsOf, contestBoard, modeOf, NO_CONTEST, whyOrdinary } from './contest';
import type { Submission } from './judge';
import { pack } from './recordings';

export function receiptOf(run: Run): RunReceipt {
  return run.receipt as RunReceipt;
}

/** Gives a run its place in the order of arrival, unless another request has counted it. */
async function claim(
  tx: Transaction,
  { run, arrivedAt }: Submission,
  score: number,
): Promise<bigint | undefined> {
  const [claimed] = await tx.$queryRaw<{ arrival: bigint }[]>`/* prepared */
    UPDATE runs
    SET status = 'counted', score = ${score}, finished_at = ${arrivedAt},
      arrival = nextval('run_arrivals')
    WHERE id = ${run.id}::uuid AND status = 'started'
    RETURNING arrival`;
  return claimed?.arrival;
}

async function pay(
  { config }: Services,
  tx: Transaction,
  { run, arrivedAt }: Submission,
  score: number,
): Promise<{ coins: number; shortfall?: string }> {
  if (!config.flags.coins || !run.game.earnsCoins) return { coins: 0 };
  if (score === 0) return { coins: 0, shortfall: 'Only a score above zero earns coins' };

  const room = config.DAILY_COIN_CAP - (await earnedOn(tx, run.playerId, arrivedAt));
  const coins = clamp(room, 0, COINS_PER_RUN);
  if (coins > 0) {
    await post(tx, {
      playerId: run.playerId,
      amount: coins,
      reason: 'run',
      subject: run.id,
      note: run.game.name,
      createdAt: arrivedAt,
    });
  }
  const capped = `You have reached today’s limit of ${config.DAILY_COIN_CAP} coins`;
  return { coins, shortfall: coins < COINS_PER_RUN ? capped : undefined };
}

/** Keeps the receipt, the contest that the run counted for, and the moves of a run that scored. */
async function file(
  tx: Transaction,
  run: Run,
  receipt: RunReceipt,
  { ticks, log, hash }: Recording,
): Promise<void> {
  await tx.$executeRaw`/* prepared */
    WITH kept AS (
      INSERT INTO recordings (run_id, ticks, log, hash)
      SELECT ${run.id}::uuid, ${ticks}::int, ${log}::bytea, ${hash}::text WHERE ${receipt.score > 0}::boolean
    )
    UPDATE runs SET receipt = ${JSON.stringify(receipt)}::jsonb, event_id = ${run.eventId}::int,
      challenge_day = ${run.challengeDay && isoDay(run.challengeDay)}::date
    WHERE id = ${run.id}::uuid`;
}

export async function countRun(
  services: Services,
  submission: Submission,
  score: number,
): Promise<RunReceipt> {
  const { arrivedAt } = submission;
  const recording = await pack(submission.run, submission.recording);

  return services.db.$transaction(async (tx) => {
    const demotion = await whyOrdinary(tx, submission);
    const run = demotion ? { ...submission.run, ...NO_CONTEST } : submission.run;
    const balance = await lockPlayer(tx, run.playerId);
    const arrival = await claim(tx, submission, score);
    if (!arrival) return receiptOf(await tx.run.findUniqueOrThrow({ where: { id: run.id } }));

    if (score > 0) await offerBest(tx, { ...run, score, arrival }, boardsOf(run, arrivedAt));
    const { coins, shortfall } = await pay(services, tx, submission, score);
    const board = contestBoard(run) ?? gameBoard(run, 'all', arrivedAt);
    const receipt: RunReceipt = {
      score,
      coins_awarded: coins,
      total_coin: balance + coins,
      rank: (await standingOf(tx, board, run.playerId))?.rank ?? null,
      mode: modeOf(run),
      note: [demotion, shortfall].filter(Boolean).join('. ') || null,
    };
    await file(tx, run, receipt, recording);
    return receipt;
  });
}
