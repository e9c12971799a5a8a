import { createContext, Script } from 'node:vm';
import { TICKS_PER_SECOND, verify } from '@playloft/engine/rules';
import { loadRules } from '@playloft/games/server';
import type { Replay, ReplayVerdict } from './arcade';
import { SECOND_MS } from './clock';

const BASE_BUDGET_MS = 10 * SECOND_MS;
/** Games replay at 200 times their speed or more. A quarter of that allows for a busy machine. */
const SLOWEST_SPEEDUP = 50;

const sandbox = createContext({});
const callWork = new Script('work()');

/** `node:vm` is used for its timeout alone: it stops an endless loop and keeps the thread. */
export function withinTime(budgetMs: number, work: () => ReplayVerdict): ReplayVerdict {
  sandbox.work = work;
  try {
    return callWork.runInContext(sandbox, { timeout: Math.ceil(budgetMs) });
  } catch (error) {
    if (Object(error).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    return { ok: false, fault: 'too-slow' };
  }
}

export default async function replay({ slug, setup, recording }: Replay): Promise<ReplayVerdict> {
  const whole = await loadRules(slug);
  // Copying the state before each move is most of a puzzle's replay, and only an undo needs it.
  const rules = recording.log.some(([, move]) => move === 'undo')
    ? whole
    : { ...whole, undoable: undefined };
  const playedMs = (recording.ticks / TICKS_PER_SECOND) * SECOND_MS;
  const budgetMs = BASE_BUDGET_MS + playedMs / SLOWEST_SPEEDUP;
  return withinTime(budgetMs, () => verify(rules, setup, recording));
}
