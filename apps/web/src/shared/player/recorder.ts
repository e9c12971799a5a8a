import type { RunMode } from '@playloft/contracts';
import type { Recorder } from '@playloft/engine/player';
import { t } from '../../messages';
import { call, failedWith, reasonFor } from '../api/client';
import { randomId } from '../device/randomId';
import { readText, remove, writeText } from '../device/storage';
import { postRun } from './outbox';
import { asTicket } from './ticket';

const LOGGED_OUT = t('You are logged out, so this run earns no coins or rank.');
/** After a shorter wait for the first move, the server needs no word of it. */
const TICKET_FRESH_MS = 10_000;

/** An event, or a day's challenge. */
export interface Contest {
  name: string;
  eventId?: number;
  firstTryOnly: boolean;
}

/** The player has its own words for a server that cannot be reached. */
function asRefusal(error: unknown): { refused: string } {
  if (failedWith(error, 'network')) throw error;
  return { refused: failedWith(error, 401) ? LOGGED_OUT : reasonFor(error) };
}

/** Connects a player to the server, which issues each run's seed and replays its moves. */
export function createRecorder(
  userId: string,
  slug: string,
  mode: RunMode,
  contest?: Contest,
): Recorder {
  // Until its first move an only try is asked for by one id, so a reload or a lost answer costs nothing.
  const unplayedKey = `unplayed:${userId}:${contest?.name}`;
  let issuedAt = 0;

  function unplayedId(): string | undefined {
    if (!contest?.firstTryOnly) return undefined;
    const id = readText(unplayedKey) ?? randomId();
    writeText(unplayedKey, id);
    return id;
  }

  function notePlayed(runId: string): void {
    if (readText(unplayedKey) === runId) remove(unplayedKey);
  }

  return {
    start({ level, options }) {
      const course = { navigate: slug, mode, level, options, event_id: contest?.eventId };
      issuedAt = Date.now();
      return call('games/start_run', { ...course, user_id: userId, run_id: unplayedId() }).then(
        (ticket) => asTicket(ticket, contest?.firstTryOnly),
        asRefusal,
      );
    },
    begin(runId) {
      notePlayed(runId);
      if (!contest || contest.firstTryOnly || Date.now() - issuedAt < TICKET_FRESH_MS) return;
      // Without it the run still counts, if only as an ordinary one.
      call('games/begin_run', { user_id: userId, run_id: runId }).catch(() => undefined);
    },
    submit({ runId, ticks, log }, report) {
      notePlayed(runId);
      postRun({ user_id: userId, run_id: runId, ticks, log }, report);
    },
  };
}
