import { type PatienceMove, pendingShift } from '../kits/patience/patience';
import { laws, type State } from './laws';
import { advise } from './strategy';

export function bot(state: State): PatienceMove | undefined {
  return pendingShift(laws, state) ? undefined : advise(state);
}
