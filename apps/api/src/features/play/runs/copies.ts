/** Finds the earlier run of another player that a run was copied from. The engine weighs the evidence. */
import {
  CERTAIN_BITS,
  evidenceOf,
  type Fairness,
  isTelling,
  maxBy,
  type Recording,
  SUSPECT_BITS,
  type Suspect,
  type Trace,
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
  /** Only on a shared course, where later runs are compared with it. */
  trace?: Trace;
}

interface Search {
  boards: string[];
  level: number;
  score: number;
  playerId: string;
}

interface Rival {
  id: string;
  trace: string | undefined;
}

/** Whether other tickets have this course, so that a log could be carried from one to another. */
export function isShared({ ticket, fairness }: Played): boolean {
  return !!fairness.designed || contestBoard(ticket) !== null;
}

export function traceIfShared(run: Played): Trace | undefined {
  return isShared(run) ? traceOf(run.recording.log) : undefined;
}

function suspectOf(run: Played, seeds: Suspect['seeds']): Suspect {
  const { fairness, recording, replayed, trace = traceOf(recording.log) } = run;
  return { fairness, log: recording.log, trace, run: replayed, seeds };
}

/** `twin` is a run with the very same log, on any seed. */
export function exactCopy(run: Played, twin: Pick<Run, 'id' | 'seed'>): Likeness | undefined {
  const seeds = twin.seed === run.ticket.seed ? 'same' : 'different';
  return isTelling(suspectOf(run, seeds)) ? { originalId: twin.id, isCopy: true } : undefined;
}

function toRival(text: string): Rival {
  const [id = '', trace] = text.split(' ');
  return { id, trace };
}

const rivalsOf = batched(async (db, searches: Search[]) => {
  const found = await db.$queryRaw<{ rivals: string | null }[]>`/* prepared */
    SELECT rivals FROM rival_traces(${JSON.stringify(searches)}::jsonb) rivals`;
  return new Map(
    searches.map((search, index) => [search, found[index]?.rivals?.split(',').map(toRival) ?? []]),
  );
});

/** A run that was stored without a trace gets one when it is first compared. */
async function addTrace(db: Database, runId: string): Promise<string> {
  const recording = await db.recording.findUnique({ where: { runId } });
  const trace = packTrace(traceOf(recording ? (await unpack(recording)).log : []));
  await db.recording.updateMany({ where: { runId }, data: { trace } });
  return trace;
}

export async function findNearCopy(
  { db, clock }: Pick<Services, 'db' | 'clock'>,
  run: Played,
): Promise<Likeness | undefined> {
  if (!isShared(run) || run.ticket.practice) return undefined;
  const { ticket, fairness } = run;
  const suspect = suspectOf(run, 'same');
  if (!isTelling(suspect)) return undefined;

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
    weighed.push({ id: rival.id, bits: evidenceOf(suspect, unpackTrace(trace)) });
  }
  const closest = maxBy(weighed, ({ bits }) => bits);
  if (!closest || closest.bits < SUSPECT_BITS) return undefined;
  // Two experts may drive one line alike. That is the likelier story if she could not watch it.
  const wasHidden = await db.run.count({ where: { id: closest.id, sealedUntil: { gt: now } } });
  return { originalId: closest.id, isCopy: !wasHidden || closest.bits >= CERTAIN_BITS };
}
