/** Step two: whether a submitted run really happened. The cheap checks come before the replay. */
import { MESSAGES } from '@playloft/contracts';
import {
  type Fairness,
  leastClockMs,
  MAX_RUN_MOVES,
  MAX_RUN_TICKS,
  type Recording,
  type Trace,
} from '@playloft/engine/rules';
import { t } from '../../../messages';
import { metaOf, type Replayed, type ReplayFault } from '../../../platform/arcade';
import { DAY_MS } from '../../../platform/clock';
import { busy, refusal } from '../../../platform/failure';
import { tally } from '../../../platform/tally';
import type { Services } from '../../../services';
import { findNearCopy, type Likeness, traceIfShared } from './copies';
import { pack, type Packed, setupOf } from '../../../platform/recordings';
import type { IssuedRun } from './ticket';

interface Submission {
  ticket: IssuedRun;
  recording: Recording;
  arrivedAt: Date;
}

export interface VerifiedRun extends Submission {
  fairness: Fairness;
  replayed: Replayed;
  packed: Packed;
  trace?: Trace;
  /** From the ticket to the arrival, by the server's clock. */
  elapsedMs: number;
  nearCopy: Likeness | undefined;
}

export const RUN_LIFETIME_DAYS = 30;
/** A ticket buys this many failed replays, which bounds the work that it can cause. */
const MAX_REFUSALS = 5;

export const FAULT_MESSAGES: Record<ReplayFault, string> = {
  'too-long': `A run may have at most ${MAX_RUN_TICKS} ticks and ${MAX_RUN_MOVES} moves`,
  'too-slow': t('This run took too long to check'),
  'malformed-move': 'This run holds a move that the game does not know',
  'illegal-move': 'This run holds a move that the rules do not allow',
  'wrong-clock': 'The ticks of this run do not match its moves',
  unfinished: t('This run was not played to its end'),
};

async function objectionTo(
  { arcade }: Services,
  { ticket, recording }: Submission,
  elapsedMs: number,
): Promise<string | undefined> {
  const { game } = ticket;
  if (elapsedMs > RUN_LIFETIME_DAYS * DAY_MS) {
    return t('This run began more than {runLifetimeDays} days ago, so it is too late to count', {
      runLifetimeDays: RUN_LIFETIME_DAYS,
    });
  }
  if (!game.installed || ticket.rulesVersion !== (await arcade.rulesVersion(game.slug))) {
    return t('{game} was updated while you played, so this run cannot be scored', {
      game: game.name,
    });
  }
  if (recording.ticks > MAX_RUN_TICKS || recording.log.length > MAX_RUN_MOVES) {
    return FAULT_MESSAGES['too-long'];
  }
  if (elapsedMs < leastClockMs(recording)) return MESSAGES.runTooEarly;
  return ticket.refusals >= MAX_REFUSALS ? t('This run has been refused too often') : undefined;
}

async function refuse(services: Services, reason: string): Promise<never> {
  await tally(services, 'refused_runs');
  throw refusal(reason);
}

/** Refuses, with the reason, a run that is not what its ticket and its moves give. */
export async function verifyRun(services: Services, submission: Submission): Promise<VerifiedRun> {
  const { ticket, recording, arrivedAt } = submission;
  const elapsedMs = Math.max(0, arrivedAt.getTime() - ticket.startedAt.getTime());
  const objection = await objectionTo(services, submission, elapsedMs);
  if (objection) return refuse(services, objection);

  const { slug } = ticket.game;
  const replayed = await services.arcade.replay({ slug, setup: setupOf(ticket), recording });
  if (!replayed.ok) {
    await services.db.run.updateMany({
      where: { id: ticket.id },
      data: { refusals: { increment: 1 }, fault: replayed.fault },
    });
    // On a crowded machine an honest run may be slow too, and a refusal would lose it.
    if (replayed.fault === 'too-slow' && ticket.refusals + 1 < MAX_REFUSALS) throw busy();
    return refuse(services, FAULT_MESSAGES[replayed.fault]);
  }
  const { fairness = {} } = metaOf(services.arcade, slug);
  const played = { ...submission, elapsedMs, fairness, replayed };
  const run = { ...played, trace: traceIfShared(played) };
  return {
    ...run,
    packed: await pack(ticket, recording),
    nearCopy: await findNearCopy(services, run),
  };
}
