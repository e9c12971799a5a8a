/**
 * Finished runs on their way to the server. A run is stored before it is sent and removed only on
 * a final answer. The server pays each run once, so sending one twice, or from two tabs, is safe.
 */
import { MESSAGES, type RequestOf, type RunReceipt } from '@playloft/contracts';
import type { Receipt } from '@playloft/engine/player';
import { t } from '../../messages';
import { call, failedWith, isTemporary, reasonFor } from '../api/client';
import { currentUserId, watchUser } from '../session/session';
import { hasTexts, keysUnder, readJson, remove, writeJson } from '../device/storage';
import { showReceipt } from './afterRun';

type FinishedRun = RequestOf<'games/update_user_coins'> & { user_id: string };

const FIRST_RETRY_MS = 2_000;
const LONGEST_RETRY_MS = 60_000;

const LOGGED_OUT: Receipt = {
  kind: 'refused',
  message: t(
    'You are logged out. This run is kept on this device, and counts when you log in again.',
  ),
};

/** The result screens that await a run's fate, by the run's key. */
const listeners = new Map<string, (receipt: Receipt) => void>();
const inFlight = new Set<string>();
let retryMs = FIRST_RETRY_MS;
let retryTimer: ReturnType<typeof setTimeout> | undefined;

function prefixFor(userId: string): string {
  return `outbox:${userId}:`;
}

function counted({ score, coins_awarded, rank, note }: RunReceipt): Receipt {
  return { kind: 'counted', score, coins: coins_awarded, rank, note: note ?? undefined };
}

function settle(key: string, receipt: Receipt): void {
  remove(key);
  listeners.get(key)?.(receipt);
  listeners.delete(key);
  retryMs = FIRST_RETRY_MS;
}

function retryLater(): void {
  clearTimeout(retryTimer);
  retryTimer = setTimeout(sendWaitingRuns, retryMs);
  retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS);
}

async function deliver(key: string, run: FinishedRun): Promise<void> {
  if (inFlight.has(key)) return;
  inFlight.add(key);
  try {
    const receipt = await call('games/update_user_coins', run);
    settle(key, counted(receipt));
    showReceipt(run.user_id, receipt);
  } catch (error) {
    // A run is early when the news of its first move was slow to arrive. Time mends that.
    if (isTemporary(error) || reasonFor(error) === MESSAGES.runTooEarly) {
      listeners.get(key)?.({ kind: 'queued' });
      retryLater();
    } else if (failedWith(error, 401)) {
      listeners.get(key)?.(LOGGED_OUT);
    } else {
      settle(key, { kind: 'refused', message: reasonFor(error) });
    }
  } finally {
    inFlight.delete(key);
  }
}

function isFinishedRun(value: unknown): value is FinishedRun {
  return hasTexts(value, 'user_id', 'run_id');
}

function sendWaitingRuns(): void {
  const userId = currentUserId();
  if (!userId) return;
  for (const key of keysUnder(prefixFor(userId))) {
    const run = readJson(key);
    if (isFinishedRun(run)) void deliver(key, run);
    else remove(key);
  }
}

export function postRun(run: FinishedRun, report: (receipt: Receipt) => void): void {
  const key = prefixFor(run.user_id) + run.run_id;
  writeJson(key, run);
  listeners.set(key, report);
  if (run.user_id === currentUserId()) void deliver(key, run);
  else report(LOGGED_OUT);
}

/** Sends what earlier visits left behind: now, on reconnecting and after each login. */
export function startOutbox(): void {
  sendWaitingRuns();
  addEventListener('online', sendWaitingRuns);
  watchUser(sendWaitingRuns);
}
