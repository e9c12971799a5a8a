/** How other features join in playing together, which knows none of them. See ../../../together-plugins.ts. */
import type { Game, Transaction } from '../../../platform/database/client';
import type { Context } from '../../../platform/http/handler';
import type { Services } from '../../../services';

/** Whether an account may join these others, at a table, in a race or in a challenge. */
export type Doorman = (db: Transaction, playerId: string, otherIds: string[]) => Promise<boolean>;

/** Follows a committed change, once. If it fails that is logged, and the change stands. */
export type Follower<Event> = (services: Services, event: Event) => Promise<void>;

interface Occasion {
  game: Pick<Game, 'id' | 'slug' | 'name'>;
  /** The page at which it is seen. */
  path: string;
}

/** It is told only of an account's turn, and not when her own move leaves it with her. */
export interface TurnBegan extends Occasion {
  matchId: string;
  playerId: string;
  /** A move a day, so she is probably elsewhere. In other matches turns come every few seconds. */
  isSlow: boolean;
}

export interface MatchEnded extends Occasion {
  matchId: string;
  isRated: boolean;
  moves: number;
  /** `place` is null when the match has no result. */
  seats: { playerId: string | null; name: string; isComputer: boolean; place: number | null }[];
}

interface Contender {
  playerId: string | null;
  name: string;
  score: number;
}

/** A friend's first try, or a better one. */
export interface ChallengeAnswered extends Occasion {
  challengeId: string;
  challenger: Contender;
  friend: Contender;
}

export interface TogetherPlugins {
  doormen: Doorman[];
  turnBegan: Follower<TurnBegan>[];
  matchEnded: Follower<MatchEnded>[];
  challengeAnswered: Follower<ChallengeAnswered>[];
}

/** The services, and what is plugged in. */
export type Hall = Services & { plugins: TogetherPlugins };

/** The same within a request. */
export type HallContext = Context & Hall;

export async function mayMeet(
  { plugins }: Hall,
  db: Transaction,
  playerId: string | undefined,
  others: { playerId: string | null }[],
): Promise<boolean> {
  const otherIds = others.flatMap((other) => other.playerId ?? []);
  if (!playerId || otherIds.length === 0) return true;
  for (const admits of plugins.doormen) if (!(await admits(db, playerId, otherIds))) return false;
  return true;
}

export async function tell<Event>(
  services: Services,
  followers: Follower<Event>[],
  event: Event,
): Promise<void> {
  for (const follow of followers) {
    await follow(services, event).catch((error: unknown) =>
      services.log.error(error, 'A follower of a room failed'),
    );
  }
}

/** Makes a handler of a function that needs the plugins too. */
export function inHall<Request, Caller extends Context, Response>(
  plugins: TogetherPlugins,
  handle: (request: Request, context: Caller & Hall) => Promise<Response>,
): (request: Request, context: Caller) => Promise<Response> {
  return (request, context) => handle(request, { ...context, plugins });
}
