import { at } from '@playloft/engine/rules';
import { t } from '../messages';
import type { Entry } from '../puzzle';

/** Why a square of an entry takes its letter. The entry's clue is in sight beside it. */
export function reasonFor(letters: readonly string[], entry: Entry, cell: number): string {
  const word = entry.word.toUpperCase();
  const letter = word.charAt(entry.cells.indexOf(cell));
  const wrong = at(letters, cell).toUpperCase();
  if (wrong)
    return t('The clue means {word}, so this is {letter}, not {wrong}', { word, letter, wrong });
  const known = entry.cells.map((one, place) =>
    letters[one] === entry.word[place] ? word.charAt(place) : '_',
  );
  return known.every((one) => one === '_')
    ? t('The clue means {word}, so {letter} goes here', { word, letter })
    : t('{word} fits both the clue and {pattern}', { word, pattern: known.join(' ') });
}
