import type { Drill } from '../kits/board/drills';
import type { Played } from './match';
import type { Options } from './meta';
import type { Thought } from './search';

/** In ticks. */
export interface Clock {
  /** By seat. */
  left: number[];
  addedAMove: number;
}

export interface State extends Played {
  opponent: Options['opponent'];
  playerSide: number;
  thinking: { thought: Thought | null; ticks: number } | null;
  nodesLeft: number;
  clock?: Clock;
  drill?: Drill;
}
