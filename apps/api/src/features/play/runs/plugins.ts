/** How other features join the path of a run, which knows none of them. See ../../run-plugins.ts. */
import type { CheckedRequestOf, Earnings, Flag, RunMode, RunReceipt } from '@playloft/contracts';
import type { RunSetup } from '@playloft/engine/rules';
import type { Game, Transaction } from '../../../platform/database/client';
import type { PlayerContext } from '../../../platform/http/handler';
import type { Services } from '../../../services';
import type { ContestKey } from '../boards/names';
import type { Posting } from '../coins/ledger';
import type { VerifiedRun } from './verify';

/** What everyone in a contest plays. */
interface SharedCourse extends RunSetup, ContestKey {
  /** Others may not watch a run before this. */
  sealedUntil: Date;
  firstTryOnly: boolean;
}

export interface Admission {
  /** Why the run misses the contest, and so counts as an ordinary one. */
  missed?: string;
  /** Equal scores go to the earlier, however long each took. */
  isUntimed?: boolean;
}

export interface Contest {
  flag: Flag;
  /** When a ticket is issued. It throws a refusal if the player may not enter. */
  enter(
    context: PlayerContext,
    game: Game,
    request: CheckedRequestOf<'games/start_run'>,
  ): Promise<SharedCourse>;
  /** When a run is recorded, in that transaction and before any player is locked. */
  admit(tx: Transaction, run: VerifiedRun): Promise<Admission>;
}

/** What a run earns besides its own coins. The postings are made with the run's. */
export interface Bonus {
  postings: Posting[];
  earned: Earnings;
}

/**
 * Sees the runs that count, each another player's, in their transaction: with the players locked,
 * and before anything of the runs is written.
 */
export type Onlooker = (
  services: Services,
  tx: Transaction,
  runs: VerifiedRun[],
) => Promise<Map<VerifiedRun, Bonus> | void>;

/** Follows a recorded run. It is called again when the run is sent again, and must pay only once. */
export type Reward = (context: PlayerContext, receipt: RunReceipt) => Promise<void>;

export interface RunPlugins {
  contests: Record<Exclude<RunMode, 'coin'>, Contest>;
  onlookers: Onlooker[];
  rewards: Reward[];
}
