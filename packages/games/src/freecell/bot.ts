import { type PatienceMove, pendingShift, type Shift } from '../kits/patience/patience';
import { laws, type State } from './laws';
import { keyOf, solve } from './solver';

/** The last solution found. Following it saves a search for every move, and cannot go in circles. */
const plan = new Map<string, Shift>();

export function bot(state: State): PatienceMove | undefined {
  if (pendingShift(laws, state)) return undefined;
  if (!plan.has(keyOf(state))) {
    plan.clear();
    for (const [position, shift] of solve(state)) plan.set(position, shift);
  }
  return plan.get(keyOf(state)) ?? { act: 'stop' };
}
