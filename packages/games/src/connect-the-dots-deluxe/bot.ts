import { at } from '@playloft/engine/rules';
import type { Move, State } from './rules';

/** Draws the first path of the woven solution that is not in place yet. */
export function bot({ solution, paths }: State): Move | undefined {
  const isDrawn = (path: number[], pair: number): boolean =>
    path.every((cell) => at(paths, pair).includes(cell));
  const pair = solution.findIndex(
    (path, index) => !isDrawn(path, index) || at(paths, index).length !== path.length,
  );
  return pair < 0 ? undefined : { pair, path: [...at(solution, pair)] };
}
