/**
 * Lays a recording out in time for watching. A tick is one step. A recording does not say how
 * long the player thought, so each move made while the game waited gets a fixed pause.
 */
import { createRun, follow, type Recording, type Rules, type RunSetup } from '../rules';

const THINKING_STEPS = 45;

export interface Timeline {
  steps: number;
  /** The step at which each entry of the log is played. */
  moveSteps: number[];
  /** The part of the recording that has been played by a step. */
  upTo(step: number): Recording;
}

/** Undefined when the recording does not play by these rules. */
export function createTimeline(rules: Rules, recorded: RunSetup & Recording): Timeline | undefined {
  const { ticks, log } = recorded;
  const run = createRun(rules, recorded);
  const moveSteps: number[] = [];
  let pausedSteps = 0;
  for (const [index, [tick]] of log.entries()) {
    if (follow(run, rules, { ticks: tick, log }, index)) return undefined;
    if (run.status().phase === 'waiting') pausedSteps += THINKING_STEPS;
    moveSteps.push(tick + pausedSteps);
  }
  if (follow(run, rules, recorded)) return undefined;

  return {
    steps: ticks + pausedSteps,
    moveSteps,
    upTo(step) {
      const played = moveSteps.findLastIndex((moveStep) => moveStep <= step) + 1;
      const lastTick = log[played - 1]?.[0] ?? 0;
      const since = step - (moveSteps[played - 1] ?? 0);
      const nextTick = log[played]?.[0] ?? ticks;
      return { ticks: Math.min(lastTick + since, nextTick), log: log.slice(0, played) };
    },
  };
}
