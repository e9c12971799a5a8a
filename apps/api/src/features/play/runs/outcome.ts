/** What a verified run is worth: every rule of fair play meets here, and nothing is read or written. */
import { isRealAttempt, leastMs, outrunsHands, playedMs, ranNonstop } from '@playloft/engine/rules';
import { t } from '../../../messages';
import { DAY_MS } from '../../../platform/clock';
import type { Config } from '../../../platform/config';
import type { Run, Suspicion } from '../../../platform/database/client';
import { boardsOf, type ContestKey, NO_CONTEST } from '../boards/names';
import type { Posting } from '../coins/ledger';
import { exactCopy } from './copies';
import { fitRun, type Pace } from './pace';
import type { Admission } from './plugins';
import { type Earnings, paymentFor } from './reward';
import type { VerifiedRun } from './verify';

/** What is stored about a player and her run, read under her lock. */
export interface History extends Earnings {
  /** Another player's run with the same log. */
  twin: Pick<Run, 'id' | 'seed'> | null;
}

type Doubt = Pick<Suspicion, 'kind' | 'originalId'>;

export interface Outcome extends ContestKey {
  status: 'counted' | 'unranked';
  boards: string[];
  tenths: number | null;
  pace: Pace;
  posting?: Posting;
  notes: (string | undefined)[];
  /** For the staff's queue. */
  doubt?: Doubt;
}

/** Her other runs have used the time that this one needs. */
export interface TooSoon {
  waitMs: number;
}

const NOTES = {
  gaveUp: t('A run that is given up earns no coins or rank'),
  tooShort: t('This run ended too soon to earn coins or a rank. Have another go!'),
  practice: t('Only your first try counts here, so this one was practice'),
  tooQuick: t('These moves came quicker than hands make them, so they earn no coins or rank'),
  copy: t(
    'This run is very like an earlier one, so it waits for our staff. If they clear it, it counts in full',
  ),
};

const TENTH_MS = 100;

/** Why a run earns nothing, if so, and what staff should know. */
function objectionTo(run: VerifiedRun, { twin }: History): { note?: string; doubt?: Doubt } {
  const { ticket, fairness, recording, replayed, elapsedMs } = run;
  if (!isRealAttempt(fairness, replayed))
    return { note: replayed.resigned ? NOTES.gaveUp : NOTES.tooShort };
  if (ticket.practice) return { note: NOTES.practice };

  const likeness = (twin && exactCopy(run, twin)) ?? run.nearCopy;
  if (likeness?.isCopy)
    return { note: NOTES.copy, doubt: { kind: 'copy', originalId: likeness.originalId } };
  if (elapsedMs < leastMs(fairness, recording) || outrunsHands(fairness, recording, replayed)) {
    return { note: NOTES.tooQuick, doubt: { kind: 'too_quick', originalId: null } };
  }
  return { doubt: likeness && { kind: 'near_copy', originalId: likeness.originalId } };
}

/** Where the game waits for the player only the server can tell how long she took. */
function tenthsOf({ recording, replayed, elapsedMs }: VerifiedRun): number {
  const tookMs = ranNonstop(replayed) ? playedMs(recording) : elapsedMs;
  return Math.round(Math.min(tookMs, DAY_MS) / TENTH_MS);
}

export function outcomeOf(
  config: Config,
  run: VerifiedRun,
  { missed, isUntimed }: Admission,
  history: History,
): Outcome | TooSoon {
  const { ticket, fairness, arrivedAt } = run;
  const { note, doubt } = objectionTo(run, history);
  const { eventId, challengeDay } =
    missed || !isRealAttempt(fairness, run.replayed) ? NO_CONTEST : ticket;
  const common = { eventId, challengeDay, doubt, tenths: isUntimed ? null : tenthsOf(run) };
  if (note) return { ...common, status: 'unranked', boards: [], pace: history.pace, notes: [note] };

  const neededMs = Math.floor(leastMs(fairness, run.recording));
  const { busy, endMs } = fitRun(history.pace.busy, ticket.startedAt.getTime(), neededMs);
  const waitMs = endMs - (ticket.startedAt.getTime() + run.elapsedMs);
  if (waitMs > 0) return { waitMs };

  const payment = paymentFor(config, ticket, arrivedAt, history);
  return {
    ...common,
    status: 'counted',
    boards: boardsOf({ ...ticket, eventId, challengeDay }, arrivedAt),
    pace: { busy, paidUntil: payment.paidUntil },
    posting: payment.posting,
    notes: [
      missed && t('{phrase}, so it counts as an ordinary run', { phrase: missed }),
      payment.note,
    ],
  };
}
