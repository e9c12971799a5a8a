/** A golden run is a recording with its outcome, down to the last bit of the final state. */
import { createRun, follow, type Recording, type Rules, type RunSetup } from '../rules';

export interface Outcome {
  phase: string;
  score: number;
  digest: string;
}

export interface Golden extends RunSetup, Recording {
  rulesVersion: number;
  outcome: Outcome;
}

/** FNV-1a over the JSON, in which every double is written exactly. */
export function digestOf(state: unknown): string {
  const json = JSON.stringify(state);
  let hash = 0x811c9dc5;
  for (let index = 0; index < json.length; index += 1) {
    hash = Math.imul(hash ^ json.charCodeAt(index), 0x01000193);
  }
  return (hash >>> 0).toString(16);
}

export function outcomeOf(rules: Rules, recorded: RunSetup & Recording): Outcome {
  const run = createRun(rules, recorded);
  const fault = follow(run, rules, recorded);
  const { phase, score } = run.status();
  return { phase: fault ?? phase, score, digest: digestOf(run.state) };
}
