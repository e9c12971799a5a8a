/** Step three: one transaction locks the players, asks outcome.ts, and writes runs, bests and coins. */
import type { RunReceipt } from '@playloft/contracts';
import { t } from '../../../messages';
import { isoDay, SECOND_MS, startOfDay } from '../../../platform/clock';
import { batched } from '../../../platform/database/batch';
import { isUnavailable, type Transaction } from '../../../platform/database/client';
import { Failure } from '../../../platform/failure';
import { packTrace } from '../../../platform/recordings';
import type { Services } from '../../../services';
import { modeOf } from '../boards/names';
import { postingsJson } from '../coins/ledger';
import { isShared } from './copies';
import { type History, type Outcome, outcomeOf, type TooSoon } from './outcome';
import { FRESH_PACE, type Pace } from './pace';
import type { Admission, Bonus, RunPlugins } from './plugins';
import { noSuchRun } from './ticket';
import type { VerifiedRun } from './verify';

interface Job {
  services: Services;
  plugins: RunPlugins;
  run: VerifiedRun;
}

type Answers = Map<Job, RunReceipt | TooSoon>;
type Held = Omit<History, 'pace'> & { id: string; pace: Pace | null; receipt: RunReceipt | null };
type Decided = { job: Job; outcome: Outcome; bonus?: Bonus };

/** Locks the runs' players, and reads their histories. */
export async function hold(
  tx: Transaction,
  runs: VerifiedRun[],
  isPatient: boolean,
): Promise<Map<string, Held>> {
  const wanted = runs.map((run) => ({
    id: run.ticket.id,
    player: run.ticket.playerId,
    day: startOfDay(run.arrivedAt),
    hash: run.packed.hash,
    shared: isShared(run),
  }));
  const rows = await tx.$queryRaw<{ held: Held }[]>`/* prepared */
    SELECT held FROM hold_runs(${JSON.stringify(wanted)}::jsonb, ${isPatient}) held`;
  return new Map(rows.map(({ held }) => [held.id, held]));
}

/** A row of the SQL type `run_record`. */
function recordOf({ job: { run }, outcome, bonus }: Decided): object {
  const {
    ticket,
    packed,
    replayed: { score, phase },
  } = run;
  const { status, tenths, boards, pace, posting, notes, doubt } = outcome;
  const isKept = score > 0 || posting || doubt;
  return {
    id: ticket.id,
    player_id: ticket.playerId,
    level: ticket.level,
    finished_at: run.arrivedAt,
    event_id: outcome.eventId,
    challenge_day: outcome.challengeDay && isoDay(outcome.challengeDay),
    status,
    score,
    tenths,
    boards,
    ...(isKept && {
      ticks: run.recording.ticks,
      log: packed.log.toString('base64'),
      hash: packed.hash,
      trace: run.trace && packTrace(run.trace),
    }),
    busy: pace.busy,
    paid_until: pace.paidUntil,
    receipt: {
      score,
      coins_awarded: posting?.amount ?? 0,
      mode: modeOf(outcome),
      note: notes.filter(Boolean).join('. ') || null,
      won: phase === 'won',
      earned: bonus?.earned,
    },
  };
}

async function showOnlookers(tx: Transaction, decided: Decided[]): Promise<void> {
  const counted = decided.filter(({ outcome }) => outcome.status === 'counted');
  const [first] = counted;
  if (!first) return;
  const runs = counted.map(({ job }) => job.run);
  for (const onlooker of first.job.plugins.onlookers) {
    const bonuses = await onlooker(first.job.services, tx, runs);
    if (bonuses) for (const one of counted) one.bonus ??= bonuses.get(one.job.run);
  }
}

async function write(tx: Transaction, decided: Decided[]): Promise<Map<string, RunReceipt>> {
  const suspicions = decided.flatMap(({ job: { run }, outcome: { doubt } }) =>
    doubt ? { ...doubt, runId: run.ticket.id, createdAt: run.arrivedAt } : [],
  );
  if (suspicions.length > 0) await tx.suspicion.createMany({ data: suspicions });
  const records = JSON.stringify(decided.map(recordOf));
  const postings = postingsJson(
    decided.flatMap(({ outcome, bonus }) => [outcome.posting ?? [], bonus?.postings ?? []].flat()),
  );
  const rows = await tx.$queryRaw<{ run: string; answer: RunReceipt }[]>`/* prepared */
    SELECT run, answer FROM record_runs(${records}::jsonb, ${postings}::jsonb)`;
  return new Map(rows.map(({ run, answer }) => [run, answer]));
}

/** Each job is another player's, since submit.ts takes hers in turn. One that is not held gets no answer. */
async function recordAll(tx: Transaction, jobs: Job[], isPatient: boolean): Promise<Answers> {
  const admissions = new Map<Job, Admission>();
  for (const job of jobs) {
    const mode = modeOf(job.run.ticket);
    if (mode !== 'coin') admissions.set(job, await job.plugins.contests[mode].admit(tx, job.run));
  }
  const histories = await hold(
    tx,
    jobs.map(({ run }) => run),
    isPatient,
  );

  const answers: Answers = new Map();
  const decided: Decided[] = [];
  for (const job of jobs) {
    const held = histories.get(job.run.ticket.id);
    if (!held) continue;
    const history = { ...held, pace: held.pace ?? FRESH_PACE };
    const outcome =
      held.receipt ?? outcomeOf(job.services.config, job.run, admissions.get(job) ?? {}, history);
    if ('status' in outcome) decided.push({ job, outcome });
    else answers.set(job, outcome);
  }
  await showOnlookers(tx, decided);
  const receipts = await write(tx, decided);
  for (const { job } of decided) {
    const receipt = receipts.get(job.run.ticket.id);
    if (receipt) answers.set(job, receipt);
  }
  return answers;
}

/** On a busy site runs wait a moment, to share a transaction. It waits for nobody's lock. */
const recordTogether = batched(
  (db, jobs: Job[]) => db.$transaction((tx) => recordAll(tx, jobs, false)),
  { mostKeys: 32, spacingMs: 25 },
);

export async function recordRun(
  services: Services,
  plugins: RunPlugins,
  run: VerifiedRun,
): Promise<RunReceipt> {
  const { db, log } = services;
  const job = { services, plugins, run };
  const shared = await recordTogether(db, job).catch((error: unknown) => {
    if (isUnavailable(error)) throw error;
    // The fault may be another run's.
    log.warn(error, 'Runs could not be recorded together');
  });
  const answer = shared ?? (await db.$transaction((tx) => recordAll(tx, [job], true))).get(job);
  if (!answer) throw noSuchRun();
  if (!('waitMs' in answer)) return answer;
  const seconds = Math.ceil(answer.waitMs / SECOND_MS);
  throw new Failure(
    429,
    t('Your runs add up to more time than has passed. This one can count in {seconds} s.', {
      seconds,
    }),
    seconds,
  );
}
