/** Whether a run counts for the event or the daily challenge that it was begun for. */
import type { RunMode } from '@playloft/contracts';
import { after, DAY_MS, SECOND_MS } from '../../platform/clock';
import type { Run, Transaction } from '../../platform/database/client';
import { challengeBoard, type Edition, eventBoard, gameBoards } from '../boards/names';
import { DISQUALIFIED, findEntrant } from '../events/entrants';
import { lockEvent } from '../events/events';
import type { Submission } from './judge';
import { playedMs } from './recordings';

export type Contest = Pick<Run, 'eventId' | 'challengeDay'>;

export const NO_CONTEST: Contest = { eventId: null, challengeDay: null };

const MOST_SLOWDOWN = 1.35;
const GRACE_MS = 30 * SECOND_MS;

export function modeOf({ eventId, challengeDay }: Contest): RunMode {
  if (eventId) return 'event';
  return challengeDay ? 'daily' : 'coin';
}

export function contestBoard({ eventId, challengeDay }: Contest): string | null {
  if (eventId) return eventBoard(eventId);
  return challengeDay && challengeBoard(challengeDay);
}

/** Every board that a counted run may be a best on. */
export function boardsOf(run: Contest & Edition, finishedAt: Date): string[] {
  const contest = contestBoard(run);
  return [...gameBoards(run, finishedAt), ...(contest ? [contest] : [])];
}

/** Slow motion makes a game easy. It means nothing in a game whose clock never runs. */
function wasSlowed({ run, recording, arrivedAt }: Submission): boolean {
  const allowedMs = MOST_SLOWDOWN * playedMs(recording) + GRACE_MS;
  return recording.ticks > 0 && arrivedAt > after(run.startedAt, allowedMs);
}

async function whyNotForEvent(
  tx: Transaction,
  submission: Submission,
  eventId: number,
): Promise<string | null> {
  const event = await lockEvent(tx, eventId, 'shared');
  if (event.finalAt || submission.arrivedAt >= event.endsAt)
    return 'The event ended before this run arrived';
  if ((await findEntrant(tx, eventId, submission.run.playerId))?.disqualified) return DISQUALIFIED;
  return wasSlowed(submission) ? 'This run was paused or delayed for too long' : null;
}

/** Why a run misses its contest, if it does. For an event this takes the event's lock. */
export async function whyOrdinary(tx: Transaction, submission: Submission): Promise<string | null> {
  const { eventId, challengeDay } = submission.run;
  const dayIsOver = challengeDay && submission.arrivedAt >= after(challengeDay, DAY_MS);
  const cause = eventId
    ? await whyNotForEvent(tx, submission, eventId)
    : dayIsOver && 'The day ended before this run arrived';
  return cause ? `${cause}, so it counts as an ordinary run` : null;
}
