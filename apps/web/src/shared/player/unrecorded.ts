/** Finds the achievements in play that the server does not see. It loads when such play first ends. */
import {
  goalOf,
  isAchieved,
  isRealAttempt,
  type Recording,
  replayInSteps,
  type RunSetup,
  type Verdict,
  witnessOf,
} from '@playloft/engine/rules';
import type { Game } from '@playloft/engine/stage';
import { type Findings, noteFindings } from '../rewards/deviceBadges';

/** A long game of chess replays for seconds, and the result screen must keep moving. */
const SLICE_MS = 6;

async function inSlices(steps: Generator<void, Verdict>): Promise<Verdict> {
  for (let sliceEnd = 0; ;) {
    if (performance.now() > sliceEnd) {
      await new Promise((resolve) => setTimeout(resolve));
      sliceEnd = performance.now() + SLICE_MS;
    }
    const step = steps.next();
    if (step.done) return step.value;
  }
}

export async function judgeRun(
  userId: string | undefined,
  { meta, rules }: Game,
  run: RunSetup & Recording,
): Promise<void> {
  const { slug, achievements = [], fairness = {} } = meta;
  const witness = witnessOf(achievements);
  const verdict = await inSlices(replayInSteps(rules, run, run, { witness, freeHelp: true }));
  if (!verdict.ok || !isRealAttempt(fairness, verdict)) return;

  const feats = witness.featsOf(run, verdict);
  const found: Findings = {};
  for (const achievement of achievements) {
    const earned_at = isAchieved(achievement, feats) ? new Date().toISOString() : null;
    found[achievement.id] = { progress: feats[achievement.id] ?? 0, earned_at };
  }
  await noteFindings(userId, found, { ...run, navigate: slug, rules_version: rules.version });
}

export function noteWorld(
  userId: string | undefined,
  { meta }: Game,
  ids: string[],
): Promise<void> {
  const earned_at = new Date().toISOString();
  const found = (meta.achievements ?? [])
    .filter(({ id }) => ids.includes(id))
    .map((achievement) => [achievement.id, { progress: goalOf(achievement), earned_at }]);
  return noteFindings(userId, Object.fromEntries(found), { navigate: meta.slug, ids });
}
