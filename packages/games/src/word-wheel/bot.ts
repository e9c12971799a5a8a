import { minBy } from '@playloft/engine/rules';
import { spelling } from './crossword';
import type { Move, State } from './rules';

export function bot({ entries, found, letters }: State): Move | undefined {
  const entry = minBy(
    entries.filter(({ word }) => !found.includes(word)),
    ({ word }) => word.length,
  );
  const spelt = entry && spelling(entry.word, letters);
  return spelt && { spelt };
}
