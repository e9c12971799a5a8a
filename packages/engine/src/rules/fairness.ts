/** What makes a replayed run worth coins and rank. The same rules hold for every game. */
import type { Verified } from './replay';
import { TICKS_PER_SECOND } from './rules';
import type { Recording } from './run';

/** What a game declares in its meta. The conformance suite says when one of these is missing. */
export interface Fairness {
  /** The fewest moves of a real attempt, where three are too few or too many. */
  leastMoves?: number;
  /** A level can be won by leaving the controls alone, so a win needs those moves too. */
  idleCanWin?: true;
  /** Knowing the course does not give it away, so a contest takes a player's best try. */
  retries?: true;
  /** A drag makes a move on every frame, so moves have no limit of speed. */
  steered?: true;
  /** Its levels are the same for every seed, but for the little that `varied` changes. */
  designed?: true;
}

const LEAST_MOVES = 3;
/** With no points to show for it, it takes more to tell trying from tapping. */
const LEAST_MOVES_UNSCORED = 8;
/** Over a whole run. The quickest fingers make about 15. */
const MOST_MOVES_A_SECOND = 20;
/** A stalled device hands over the taps that it held back all at once. */
const BURST_MOVES = 10;
/** A device's clock may run a little fast. */
const LEAST_SHARE_OF_CLOCK = 0.95;
const SECOND_MS = 1000;

/** How long the game's clock ran. */
export function playedMs({ ticks }: Pick<Recording, 'ticks'>): number {
  return (ticks / TICKS_PER_SECOND) * SECOND_MS;
}

/** The least that the game's own clock can have taken. */
export function leastClockMs(recording: Pick<Recording, 'ticks'>): number {
  return LEAST_SHARE_OF_CLOCK * playedMs(recording);
}

function leastHandMs({ steered }: Fairness, moves: number): number {
  return steered ? 0 : (Math.max(0, moves - BURST_MOVES) / MOST_MOVES_A_SECOND) * SECOND_MS;
}

/** The least time in which a person could play a run. */
export function leastMs(fairness: Fairness, recording: Recording): number {
  return Math.max(leastClockMs(recording), leastHandMs(fairness, recording.log.length));
}

/** Whether more moves were made against the game's clock than hands could make while it ran. */
export function outrunsHands(fairness: Fairness, recording: Recording, run: Verified): boolean {
  return leastHandMs(fairness, run.moves - run.waits.length) > playedMs(recording);
}

export function isRealAttempt(fairness: Fairness, run: Verified): boolean {
  const { leastMoves = LEAST_MOVES, idleCanWin } = fairness;
  if (run.resigned) return false;
  if (run.phase === 'won' && !idleCanWin) return true;
  return run.moves >= (run.score > 0 ? leastMoves : Math.max(leastMoves, LEAST_MOVES_UNSCORED));
}

/** Whether it was played against the clock, which never stopped to wait after the first move. */
export function ranNonstop({ moves, waits }: Verified): boolean {
  return moves > waits.length && waits.every((index) => index === 0);
}
