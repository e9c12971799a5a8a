/** Tries a fan of shots with both bubbles, and takes the one that clears the most. */
import { type Bot, maxBy, range, sum } from '@playloft/engine/rules';
import { type Board, type Bubble, neighboursOf, rowOf } from './board';
import type { Move, State } from './rules';
import { courseOf, land, WIDEST_AIM } from './shot';

const AIM_STEP = 20;
/** Straightest first, so that a bank shot is chosen only when it is needed. */
const AIMS = range(WIDEST_AIM / AIM_STEP).flatMap((step) => [
  step * AIM_STEP,
  -(step + 1) * AIM_STEP,
]);

function worthOf(board: Board, cell: number, bubble: Bubble): number {
  const { burst, fallen } = land([...board], cell, bubble);
  const friends = neighboursOf(cell).filter((next) => board[next]?.color === bubble.color);
  if (burst.length === 0) return 4 * friends.length - rowOf(cell);
  return sum([...burst, ...fallen].map((gone) => 10 + rowOf(gone)));
}

export function bestShot(
  { board, roofRows }: State,
  bubbles: readonly Bubble[],
): { aim: number; bubble: Bubble } | undefined {
  const aimsByCell = new Map<number, number>();
  for (const aim of AIMS) {
    const { cell } = courseOf(board, roofRows, aim);
    if (!aimsByCell.has(cell)) aimsByCell.set(cell, aim);
  }
  const shots = bubbles.flatMap((bubble) =>
    [...aimsByCell].map(([cell, aim]) => ({ cell, aim, bubble })),
  );
  return maxBy(shots, ({ cell, bubble }) => worthOf(board, cell, bubble));
}

export const bot: Bot<State, Move> = (state) => {
  const shot = state.flight ? undefined : bestShot(state, [state.loaded, state.spare]);
  if (!shot) return undefined;
  return shot.bubble === state.loaded ? { aim: shot.aim } : { swap: true };
};
