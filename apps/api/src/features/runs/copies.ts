/** Finds the earlier run of another player that a run was copied from. The engine weighs the evidence. */
import {
  CERTAIN_BITS,
  evidenceOf,
  type Fairness,
  maxBy,
  mostEvidence,
  type Recording,
  SUSPECT_BITS,
  suspectOf,
  type Trace,
  traceOf,
  type Verified,
} from '@playloft/engine/rules';
import { LRUCache } from 'lru-cache';
import type { Database, Run } from '../../platform/database/client';
import type { Services } from '../../services';
import { contestBoard, gameBoard } from '../boards/names';
import { unpack } from './recordings';
import type { Ticket } from './ticket';

export interface Likeness {
  originalId: string;
  /** Otherwise the run counts, and only staff hear of it. */
  isCopy: boolean;
}

interface Played {
  ticket: Ticket;
  recording: Recording;
  fairness: Fairness;
  replayed: Verified;
}

type Rival = Pick<Run, 'id' | 'sealedUntil'>;

/** A recording never changes, and the leaders' are wanted again and again. */
const traces = new LRUCache<string, Trace>({ max: 500 });

/** Whether other tickets have this course, so that a log could be carried from one to another. */
export function isShared({ ticket, fairness }: Played): boolean {
  return !!fairness.designed || contestBoard(ticket) !== null;
}

/** `twin` is a run with the very same log, on any seed. */
export function exactCopy(run: Played, twin: Pick<Run, 'id' | 'seed'>): Likeness | undefined {
  const seeds = twin.seed === run.ticket.seed ? 'same' : 'different';
  const bits = mostEvidence(suspectOf(run.fairness, run.recording.log, run.replayed, seeds));
  return bits < SUSPECT_BITS ? undefined : { originalId: twin.id, isCopy: true };
}

/** A near copy scores much as its original did, and a leader's is the one worth making. */
function rivalsOf(db: Database, { ticket, replayed }: Played, boards: string[]): Promise<Rival[]> {
  const { playerId, level } = ticket;
  const { score } = replayed;
  return db.$queryRaw`/* prepared */
    SELECT DISTINCT run_id AS id, (SELECT sealed_until FROM runs WHERE id = run_id) AS "sealedUntil"
    FROM unnest(${boards}::text[]) name, LATERAL (
      (SELECT run_id, player_id FROM bests WHERE board = name AND level = ${level}
       ORDER BY score DESC LIMIT 5)
      UNION ALL
      (SELECT run_id, player_id FROM bests WHERE board = name AND level = ${level} AND score >= ${score}
       ORDER BY score LIMIT 3)
      UNION ALL
      (SELECT run_id, player_id FROM bests WHERE board = name AND level = ${level} AND score < ${score}
       ORDER BY score DESC LIMIT 3)
    ) rival WHERE player_id <> ${playerId}::uuid`;
}

async function loadTraces(db: Database, rivals: Rival[]): Promise<void> {
  const missing = rivals.map(({ id }) => id).filter((id) => !traces.has(id));
  if (missing.length === 0) return;
  for (const recording of await db.recording.findMany({ where: { runId: { in: missing } } })) {
    traces.set(recording.runId, traceOf((await unpack(recording)).log));
  }
}

export async function findNearCopy(
  { db, clock }: Pick<Services, 'db' | 'clock'>,
  run: Played,
): Promise<Likeness | undefined> {
  if (!isShared(run) || run.ticket.practice) return undefined;
  const { ticket, fairness } = run;
  const suspect = suspectOf(fairness, run.recording.log, run.replayed, 'same');
  if (mostEvidence(suspect) < SUSPECT_BITS) return undefined;

  const now = clock.now();
  const boards = [contestBoard(ticket), fairness.designed && gameBoard(ticket, 'all', now)];
  const rivals = await rivalsOf(
    db,
    run,
    boards.flatMap((board) => board || []),
  );
  await loadTraces(db, rivals);
  const weighed = rivals.map((rival) => ({
    ...rival,
    bits: evidenceOf(suspect, traces.get(rival.id) ?? []),
  }));
  const closest = maxBy(weighed, ({ bits }) => bits);
  if (!closest || closest.bits < SUSPECT_BITS) return undefined;
  // Two experts may drive one line alike. That is the likelier story if she could not watch it.
  const wasHidden = closest.sealedUntil !== null && closest.sealedUntil > now;
  return { originalId: closest.id, isCopy: !wasHidden || closest.bits >= CERTAIN_BITS };
}
