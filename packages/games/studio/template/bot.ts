import type { Move, State } from './rules';

export function bot({ solution: [lantern] }: State): Move | undefined {
  return lantern === undefined ? undefined : { lantern };
}
