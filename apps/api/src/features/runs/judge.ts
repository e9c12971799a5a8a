/** Decides whether a submitted run really happened. The cheap checks come before the replay. */
import { MAX_RUN_MOVES, MAX_RUN_TICKS, type Recording } from '@playloft/engine/rules';
import type { ReplayFault } from '../../platform/arcade';
import { DAY_MS } from '../../platform/clock';
import { refusal } from '../../platform/failure';
import { tally } from '../../platform/tally';
import type { Services } from '../../services';
import { playedMs, setupOf } from './recordings';
import type { Ticket } from './ticket';

export interface Submission {
  run: Ticket;
  recording: Recording;
  arrivedAt: Date;
}

export const RUN_LIFETIME_DAYS = 30;
/** A device's clock may run a little fast, but a run cannot be played in less than its ticks. */
const LEAST_SHARE_OF_TIME = 0.95;
/** A ticket buys this many failed replays, which bounds the work that it can cause. */
const MAX_REFUSALS = 5;

const FAULT_MESSAGES: Record<ReplayFault, string> = {
  'too-long': `A run may have at most ${MAX_RUN_TICKS} ticks and ${MAX_RUN_MOVES} moves`,
  'too-slow': 'This run took too long to check',
  'malformed-move': 'This run holds a move that the game does not know',
  'illegal-move': 'This run holds a move that the rules do not allow',
  'wrong-clock': 'The ticks of this run do not match its moves',
  unfinished: 'This run was not played to its end',
};

async function objectionTo(
  { arcade }: Services,
  { run, recording, arrivedAt }: Submission,
): Promise<string | undefined> {
  const elapsedMs = Math.max(0, arrivedAt.getTime() - run.startedAt.getTime());
  if (elapsedMs > RUN_LIFETIME_DAYS * DAY_MS) {
    return `This run began more than ${RUN_LIFETIME_DAYS} days ago, so it is too late to count`;
  }
  if (!run.game.installed || run.rulesVersion !== (await arcade.rulesVersion(run.game.slug))) {
    return `${run.game.name} was updated while you played, so this run cannot be scored`;
  }
  if (recording.ticks > MAX_RUN_TICKS || recording.log.length > MAX_RUN_MOVES) {
    return FAULT_MESSAGES['too-long'];
  }
  if (elapsedMs < LEAST_SHARE_OF_TIME * playedMs(recording)) {
    return 'This run arrived sooner than it could have been played';
  }
  return run.refusals >= MAX_REFUSALS ? 'This run has been refused too often' : undefined;
}

async function refuse(services: Services, reason: string): Promise<never> {
  await tally(services, 'refused_runs');
  throw refusal(reason);
}

/** The score that a run earned. A run that earned none is refused, with the reason. */
export async function judge(services: Services, submission: Submission): Promise<number> {
  const objection = await objectionTo(services, submission);
  if (objection) return refuse(services, objection);

  const { run, recording } = submission;
  const verdict = await services.arcade.replay({
    slug: run.game.slug,
    setup: setupOf(run),
    recording,
  });
  if (verdict.ok) return verdict.score;
  await services.db.run.updateMany({
    where: { id: run.id },
    data: { refusals: { increment: 1 }, fault: verdict.fault },
  });
  return refuse(services, FAULT_MESSAGES[verdict.fault]);
}
