/** Gives a crowd (crowd.ts) a long past, and runs the checks of fair play against it. */
import { gzipSync } from 'node:zlib';
import { type Recording, traceOf, type Verified } from '@playloft/engine/rules';
import { eventBoard } from '../features/play/boards/names';
import { findNearCopy, traceIfShared } from '../features/play/runs/copies';
import { outcomeOf } from '../features/play/runs/outcome';
import { FRESH_PACE } from '../features/play/runs/pace';
import { hold } from '../features/play/runs/record';
import { pack, packTrace } from '../platform/recordings';
import { findTicket } from '../features/play/runs/ticket';
import type { VerifiedRun } from '../features/play/runs/verify';
import { HOUR_MS, systemClock } from '../platform/clock';
import type { Config } from '../platform/config';
import type { Database } from '../platform/database/client';
import { ID_OF_N } from './crowd';
import { query } from './postgres';

const SEEDED_EVENT = 1;
/** Triggers and foreign keys would take most of the filling's time. */
const UNCHECKED = 'SET session_replication_role = replica;';

interface Past {
  players: number;
  runs: number;
  slug: string;
  /** Each player's first run has one of these, and is her best on the seeded event's board. */
  logs: Recording['log'][];
}

export async function addPastRuns(url: string, { players, runs, slug, logs }: Past): Promise<void> {
  const packed = logs.map((log) => `'\\x${gzipSync(JSON.stringify(log)).toString('hex')}'`);
  const traces = logs.map((log) => `'${packTrace(traceOf(log))}'`);
  const oneOf = (values: string[]): string =>
    `CASE WHEN n <= ${players} THEN (ARRAY[${values.join()}])[1 + n % ${values.length}] ELSE '' END`;
  await query(
    url,
    `${UNCHECKED}
     INSERT INTO runs (id, player_id, game_id, rules_version, seed, level, options, started_at, finished_at, status)
     SELECT ${ID_OF_N}, lpad(to_hex(1 + (n - 1) % ${players}), 32, '0')::uuid, games.id, 1, n, 1, '{}', now(), now(), 'counted'
     FROM generate_series(1, ${runs}) n, games WHERE slug = '${slug}';
     INSERT INTO recordings (run_id, ticks, log, trace, hash)
     SELECT ${ID_OF_N}, 0, (${oneOf(packed)})::bytea, ${oneOf(traces)},
       encode(sha256(int4send(n)), 'hex')
     FROM generate_series(1, ${runs}) n;
     INSERT INTO bests (player_id, board, level, score, arrival, run_id)
     SELECT ${ID_OF_N}, '${eventBoard(SEEDED_EVENT)}', 1, 1 + random() * 100000, n, ${ID_OF_N}
     FROM generate_series(1, ${players}) n`,
  );
}

/** Thirty paid runs a day, until yesterday. */
export async function addLedger(url: string, playerId: string, rows: number): Promise<void> {
  await query(
    url,
    `${UNCHECKED}
     INSERT INTO ledger (player_id, amount, reason, subject, note, created_at, counts_at)
     SELECT '${playerId}', 10, 'run', ${ID_OF_N}, '', paid_at, paid_at
     FROM generate_series(1, ${rows}) n, LATERAL (SELECT now() - (1 + n / 30) * interval '1 day') day (paid_at);
     UPDATE players SET coins = coins + 10 * ${rows} WHERE id = '${playerId}'`,
  );
}

interface Replayed {
  runId: string;
  recording: Recording;
  replayed: Verified;
}

/** Readies some runs, and returns the work that fair play does on them, which writes nothing. */
export async function checkFairness(
  { db, config }: { db: Database; config: Config },
  played: Replayed[],
  course: 'own' | 'shared',
): Promise<() => Promise<void>> {
  const runs: VerifiedRun[] = [];
  for (const { runId, recording, replayed } of played) {
    const ticket = await findTicket(db, runId);
    if (!ticket) throw new Error(`There is no ticket ${runId}`);
    runs.push({
      ticket: { ...ticket, eventId: course === 'shared' ? SEEDED_EVENT : null },
      recording,
      replayed,
      packed: await pack(ticket, recording),
      fairness: { retries: true },
      arrivedAt: systemClock.now(),
      elapsedMs: HOUR_MS,
      nearCopy: undefined,
    });
  }
  return async () => {
    for (const run of runs) run.trace = traceIfShared(run);
    await Promise.all(runs.map((run) => findNearCopy({ db, clock: systemClock }, run)));
    const histories = await hold(db, runs, false);
    for (const run of runs) {
      if (run.trace) packTrace(run.trace);
      const held = histories.get(run.ticket.id);
      if (held) outcomeOf(config, run, {}, { ...held, pace: FRESH_PACE });
    }
  };
}
