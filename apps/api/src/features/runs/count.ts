/** Decides what a verified run is worth. `count_runs`, in migration 0007, writes it: all or none. */
import { COINS_PER_RUN, type RunReceipt } from '@playloft/contracts';
import { isoDay, startOfDay } from '../../platform/clock';
import { batched } from '../../platform/database/batch';
import { isUnavailable, type Run, type Transaction } from '../../platform/database/client';
import type { Services } from '../../services';
import { lockPlayer } from '../accounts/players';
import { gameBoard } from '../boards/names';
import { coinBoardsAt } from '../coins/ledger';
import { boardsOf, contestBoard, modeOf, NO_CONTEST, whyOrdinary } from './contest';
import type { Submission } from './judge';
import { pack, type Packed } from './recordings';
import { noSuchRun } from './ticket';

export function receiptOf(run: Pick<Run, 'receipt'>): RunReceipt {
  return run.receipt as RunReceipt;
}

interface Verified extends Submission, Packed {
  score: number;
}

/** A row of the SQL type `verified_run`. */
interface Facts extends Record<string, unknown> {
  id: string;
}

/** `demotion` is why the run misses the contest that it was begun for. */
function factsOf({ config }: Services, verified: Verified, demotion: string | null): Facts {
  const { arrivedAt, score } = verified;
  const run = demotion ? { ...verified.run, ...NO_CONTEST } : verified.run;
  const earnsCoins = config.flags.coins && run.game.earnsCoins;
  const noteWith = (shortfall: string | false): string | null =>
    [demotion, shortfall].filter(Boolean).join('. ') || null;
  return {
    id: run.id,
    player_id: run.playerId,
    level: run.level,
    score,
    finished_at: arrivedAt,
    ticks: verified.recording.ticks,
    log_base64: verified.log.toString('base64'),
    hash: verified.hash,
    mode: modeOf(run),
    event_id: run.eventId,
    challenge_day: run.challengeDay && isoDay(run.challengeDay),
    boards: boardsOf(run, arrivedAt),
    ranked_board: contestBoard(run) ?? gameBoard(run, 'all', arrivedAt),
    coins_due: earnsCoins && score > 0 ? COINS_PER_RUN : 0,
    daily_cap: config.DAILY_COIN_CAP,
    day_start: startOfDay(arrivedAt),
    coin_boards: coinBoardsAt(arrivedAt),
    game_name: run.game.name,
    note: noteWith(earnsCoins && score === 0 && 'Only a score above zero earns coins'),
    note_if_capped: noteWith(`You have reached today’s limit of ${config.DAILY_COIN_CAP} coins`),
  };
}

/** A run whose player is locked by another transaction is left out. */
async function write(tx: Transaction, runs: Facts[]): Promise<Map<Facts, RunReceipt | undefined>> {
  const rows = await tx.$queryRaw<{ run: string; answer: RunReceipt }[]>`/* prepared */
    SELECT run, answer FROM count_runs(${JSON.stringify(runs)}::jsonb)`;
  return new Map(runs.map((facts) => [facts, rows.find(({ run }) => run === facts.id)?.answer]));
}

/** On a busy site runs wait a moment, to share a statement and its commit. */
const writeTogether = batched(write, { mostKeys: 32, spacingMs: 25 });

async function countWithOthers(
  services: Services,
  verified: Verified,
): Promise<RunReceipt | undefined> {
  const facts = factsOf(services, verified, await whyOrdinary(services.db, verified));
  return writeTogether(services.db, facts).catch((error: unknown) => {
    if (isUnavailable(error)) throw error;
    // The fault may be another run's.
    services.log.warn(error, 'Runs could not be counted together');
    return undefined;
  });
}

/** Waits for the locks: the event's if there is one, and then the player's. */
function countAlone(services: Services, verified: Verified): Promise<RunReceipt> {
  return services.db.$transaction(async (tx) => {
    const facts = factsOf(services, verified, await whyOrdinary(tx, verified));
    await lockPlayer(tx, verified.run.playerId);
    const receipt = (await write(tx, [facts])).get(facts);
    if (!receipt) throw noSuchRun();
    return receipt;
  });
}

export async function countRun(
  services: Services,
  submission: Submission,
  score: number,
): Promise<RunReceipt> {
  const { run, recording } = submission;
  const verified = { ...submission, ...(await pack(run, recording)), score };
  const receipt = run.eventId ? undefined : await countWithOthers(services, verified);
  return receipt ?? countAlone(services, verified);
}
