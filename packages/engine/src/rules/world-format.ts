/** A game that is not a run keeps a world: its state, as versioned JSON, from sitting to sitting. */
import type { ZodMiniType } from 'zod/mini';

/** A longer absence counts as this long: thirty days. */
export const MOST_SECONDS_AWAY = 30 * 24 * 60 * 60;

export interface WorldFormat<State = unknown, Move = unknown> {
  /** Counts from 1. Raise it whenever the shape of the state changes. */
  version: number;
  /** A state that does not fit is damaged. Build it from `saved`. */
  state: ZodMiniType<State>;
  /** By each earlier version, what makes its state into the next version's. */
  upgrades?: Readonly<Record<number, (old: unknown) => unknown>>;
  /** The move that passes whole seconds in which the game was closed, hidden or paused. */
  away?(seconds: number): Move;
  /** A few words on how far it has come, for the bar and for telling two copies apart. */
  describe(state: State): string;
}

/** Throws if the state is damaged. A state newer than the format must not be passed. */
export function upgradeWorld<State>(
  format: WorldFormat<State>,
  version: number,
  state: unknown,
): State {
  if (version >= format.version) return format.state.parse(state);
  const upgrade = format.upgrades?.[version];
  if (!upgrade) throw new Error(`There is no upgrade from version ${version}`);
  return upgradeWorld(format, version + 1, upgrade(state));
}

/** A clock that was put back gives no time, and one that leapt ahead gives a bounded amount. */
export function secondsAway(sinceMs: number, nowMs: number): number {
  return Math.max(0, Math.min(MOST_SECONDS_AWAY, Math.floor((nowMs - sinceMs) / 1000)));
}
