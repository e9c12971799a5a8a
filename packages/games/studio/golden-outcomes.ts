/**
 * Bundled into one script that any JavaScript engine can run. It replays every golden run, and
 * tips a jumble of bodies into a jar.
 */
import type { Rules } from '@playloft/engine/rules';
import { type Golden, jumbleDigest, type Outcome, outcomeOf } from '@playloft/engine/testing';

const rulebooks = import.meta.glob<Rules>('../src/*/rules.ts', { eager: true, import: 'rules' });
const goldens = import.meta.glob<Golden>('../src/*/golden.json', {
  eager: true,
  import: 'default',
});

export async function replayAll(): Promise<string> {
  const outcomes: Record<string, Outcome | undefined> = {};
  for (const [path, golden] of Object.entries(goldens)) {
    const rules = rulebooks[path.replace('golden.json', 'rules.ts')];
    await rules?.prepare?.();
    outcomes[path.split('/')[2] ?? path] = rules && outcomeOf(rules, golden);
  }
  return JSON.stringify({ ...outcomes, physics: jumbleDigest() });
}
