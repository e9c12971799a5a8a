import type { RunMode, RunTicket } from '@playloft/contracts';
import type { Recorder, Ticket } from '@playloft/engine/player';
import { call, failedWith, reasonFor } from '../api/client';
import { postRun } from './outbox';

const LOGGED_OUT = 'You are logged out, so this run earns no coins or rank.';

function asTicket({ run_id, seed, level, options, rules_version }: RunTicket): Ticket {
  return { runId: run_id, seed, level, options, rulesVersion: rules_version };
}

/** The player has its own words for a server that cannot be reached. */
function asRefusal(error: unknown): { refused: string } {
  if (failedWith(error, 'network')) throw error;
  return { refused: failedWith(error, 401) ? LOGGED_OUT : reasonFor(error) };
}

/** Connects a player to the server, which issues each run's seed and replays its moves. */
export function createRecorder(userId: string, slug: string, mode: RunMode): Recorder {
  return {
    start({ level, options }) {
      const request = { user_id: userId, navigate: slug, mode, level, options };
      return call('games/start_run', request).then(asTicket, asRefusal);
    },
    submit({ runId, ticks, log }, report) {
      postRun({ user_id: userId, run_id: runId, ticks, log }, report);
    },
  };
}
