/**
 * Replays go by two lanes, each with its own threads. The quick lane gives a replay one turn, and
 * passes on what needs more. In the long lane replays take turns, so the shorter finishes first.
 */
import type { Replay, ReplayOutcome, ReplayTask, ReplayVerdict } from './arcade';

type Lane = (task: ReplayTask) => Promise<ReplayOutcome>;

/** What is expected to take longer than this does not try the quick lane. */
const QUICK_MS = 20;
const TICKS_LIKE_A_MOVE = 10;

export function replayByLanes(quick: Lane, long: Lane): (replay: Replay) => Promise<ReplayVerdict> {
  /** By game, from its latest replay. */
  const msAMove = new Map<string, number>();

  return async (replay) => {
    const { slug, recording } = replay;
    const size = 1 + recording.log.length + recording.ticks / TICKS_LIKE_A_MOVE;
    const seemsQuick = size * (msAMove.get(slug) ?? 0) < QUICK_MS;
    const tried = seemsQuick ? await quick({ ...replay, oneTurnOnly: true }) : undefined;
    const { verdict, tookMs } = tried?.verdict ? tried : await long(replay);
    if (!verdict) throw new Error('The long lane gave no verdict');
    if (verdict.ok) msAMove.set(slug, tookMs / size);
    return verdict;
  };
}
