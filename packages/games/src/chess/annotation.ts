/** How much each move of a game gave away, in the champion's opinion. */
import { clamp } from '@playloft/engine/rules';
import { searchDeeply } from './champion/search';
import type { Played } from './match';
import { legalPlies } from './plies';
import type { Ply } from './position';

export type Slip = 'blunder' | 'mistake' | 'inaccuracy';

export interface Opinion {
  /** To the side that moves. */
  worth: number;
  best?: Ply;
}

const NODES = 8000;
/** Beyond this lead, a game is as good as won however it goes on. */
const DECIDED = 700;
const LOSSES: readonly [Slip, number][] = [
  ['blunder', 250],
  ['mistake', 130],
  ['inaccuracy', 70],
];

export function opinionOf({ position, ending }: Played): Opinion {
  if (legalPlies(position).length === 0) return { worth: ending === 'checkmate' ? -DECIDED : 0 };
  const { ply, worth } = searchDeeply(position, [], NODES);
  return { worth: clamp(worth, -DECIDED, DECIDED), best: ply };
}

export function slipBetween(before: Opinion, played: Ply | null, after: Opinion): Slip | undefined {
  if (played === before.best) return undefined;
  return LOSSES.find(([, loss]) => before.worth + after.worth >= loss)?.[0];
}
