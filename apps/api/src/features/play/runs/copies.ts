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
  traceOf,
  type Verified,
} from '@playloft/engine/rules';
import { batched } from '../../../platform/database/batch';
import type { Database, Run } from '../../../platform/database/client';
import type { Services } from '../../../services';
import { contestBoard, gameBoard } from '../boards/names';
import { packTrace, unpack, unpackTrace } from '../../../platform/recordings';
import type { IssuedRun } from './ticket';

export interface Likeness {
  originalId: string;
  /** Otherwise the run counts, and only staff hear of it. */
  isCopy: boolean;
}

interface Played {
  ticket: IssuedRun;
  recording: Recording;
  fairness: Fairness;
  replayed: Verified;
}

interface Search {
  boards: string[];
  level: number;
  score: number;
  playerId: string;
}

interface Rival extends Pick<Run, 'id' | 'sealedUntil'> {
  trace: string | null;
}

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

const rivalsOf = batched(async (db, searches: Search[]) => {
  const rivals = await db.$queryRaw<(Rival & { nth: number })[]>`/* prepared */
    SELECT nth, id, sealed_until AS "sealedUntil", trace
    FROM rivals_of(${JSON.stringify(searches)}::jsonb)`;
  return new Map(
    searches.map((search, index) => [search, rivals.filter(({ nth }) => nth === index + 1)]),
  );
});

/** A run that was stored without a trace gets one when it is first compared. */
async function addTrace(db: Database, runId: string): Promise<string> {
  const recording = await db.recording.findUnique({ where: { runId } });
  const trace = packTrace(recording ? traceOf((await unpack(recording)).log) : []);
  await db.recording.updateMany({ where: { runId }, data: { trace } });
  return trace;
}

/** What later runs on a shared course are compared with. */
export function traceToKeep(run: Played): string | undefined {
  return isShared(run) ? packTrace(traceOf(run.recording.log)) : undefined;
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
  const { level, playerId } = ticket;
  const search = {
    boards: boards.flatMap((board) => board || []),
    level,
    playerId,
    score: run.replayed.score,
  };
  const weighed = [];
  for (const rival of (await rivalsOf(db, search)) ?? []) {
    const trace = rival.trace ?? (await addTrace(db, rival.id));
    weighed.push({ ...rival, bits: evidenceOf(suspect, unpackTrace(trace)) });
  }
  const closest = maxBy(weighed, ({ bits }) => bits);
  if (!closest || closest.bits < SUSPECT_BITS) return undefined;
  // Two experts may drive one line alike. That is the likelier story if she could not watch it.
  const wasHidden = closest.sealedUntil !== null && closest.sealedUntil > now;
  return { originalId: closest.id, isCopy: !wasHidden || closest.bits >= CERTAIN_BITS };
}
