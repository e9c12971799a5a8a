import { setImmediate as nextTurn } from 'node:timers/promises';
import { createContext, Script } from 'node:vm';
import { playedMs, replayInSteps, witnessOf } from '@playloft/engine/rules';
import { loadMeta, loadRules } from '@playloft/games/server';
import type { ReplayOutcome, ReplayTask, ReplayVerdict } from './arcade';
import { SECOND_MS } from './clock';

const BASE_BUDGET_MS = 10 * SECOND_MS;
/** A replay may take a fiftieth of the run's length besides. */
const SLOWEST_SPEEDUP = 50;
/** A replay has the thread for this long at a time, or to the end of the step that it is in. */
const TURN_MS = 25;

const sandbox = createContext({});
const callWork = new Script('work()');

/** `node:vm` is used for its timeout alone: it stops an endless loop and keeps the thread. */
export function withinTime(
  budgetMs: number,
  work: () => ReplayVerdict | undefined,
): ReplayVerdict | undefined {
  sandbox.work = work;
  try {
    return callWork.runInContext(sandbox, { timeout: Math.max(1, Math.ceil(budgetMs)) });
  } catch (error) {
    if (Object(error).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    return { ok: false, fault: 'too-slow' };
  }
}

function takeTurn(steps: Generator<void, ReplayVerdict>): ReplayVerdict | undefined {
  const endMs = performance.now() + TURN_MS;
  do {
    const step = steps.next();
    if (step.done) return step.value;
  } while (performance.now() < endMs);
  return undefined;
}

export async function rulesVersion(slug: string): Promise<number> {
  return (await loadRules(slug)).version;
}

export default async function replay(task: ReplayTask): Promise<ReplayOutcome> {
  const { slug, setup, recording, oneTurnOnly } = task;
  const whole = await loadRules(slug);
  // Copying the state before each move is most of a puzzle's replay, and only an undo needs it.
  const rules = recording.log.some(([, move]) => move === 'undo')
    ? whole
    : { ...whole, undoable: undefined };
  const witness = witnessOf((await loadMeta(slug)).achievements ?? []);
  const steps = replayInSteps(rules, setup, recording, { ...task.terms, witness });
  const budgetMs = BASE_BUDGET_MS + playedMs(recording) / SLOWEST_SPEEDUP;

  for (let tookMs = 0; ; await nextTurn()) {
    const startMs = performance.now();
    const verdict = withinTime(budgetMs - tookMs, () => takeTurn(steps));
    tookMs += performance.now() - startMs;
    if (verdict?.ok) verdict.feats = witness.featsOf(setup, verdict);
    if (verdict || oneTurnOnly) return { verdict, tookMs };
  }
}
