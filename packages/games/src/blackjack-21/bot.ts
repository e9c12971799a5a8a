import { adviceFor, isSettled, type Move, type State } from './rules';

export function bot(state: State): Move | undefined {
  const act = isSettled(state) ? 'deal' : adviceFor(state)?.act;
  return act && { act };
}
