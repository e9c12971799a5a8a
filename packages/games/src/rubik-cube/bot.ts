import { reversed } from './cube';
import type { Move, State } from './rules';

/** Retraces the way from solved, which always works and needs no search. */
export function bot({ history }: State): Move | undefined {
  const last = history.at(-1);
  return last && reversed(last);
}
