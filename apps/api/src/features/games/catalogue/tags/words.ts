/** Cuts text in any script into words that can be compared. */

/** A run of letters, a number (with the "s" of "8s") or one emoji. */
const WORD = /\p{N}+(?:s\b)?|\p{L}+|\p{Extended_Pictographic}/gu;
const WRITTEN_WITHOUT_SPACES = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
const NUMBERS = 'zero one two three four five six seven eight nine ten'.split(' ');

const segmenter = new Intl.Segmenter('en', { granularity: 'word' });

export function withoutCaseOrAccents(text: string): string {
  return text.normalize('NFKD').replaceAll(/\p{M}/gu, '').toLowerCase();
}

export function wordsOf(text: string): string[] {
  const plain = withoutCaseOrAccents(text).replaceAll(/['’]/g, '');
  const runs = plain.match(WORD) ?? [];
  if (!WRITTEN_WITHOUT_SPACES.test(plain)) return runs;
  return runs.flatMap((run) => Array.from(segmenter.segment(run), ({ segment }) => segment));
}

/** The same for a word's singular and plural, and for a number and its name. It need not be a word. */
export function formOf(word: string): string {
  const singular = word
    .replace(/(?<=..)(ies|ie)$/, 'y')
    .replace(/(?<=ch|sh|ss|x)es$/, '')
    .replace(/(?<=\d|..[^su])s$/, '');
  const number = NUMBERS.indexOf(singular);
  return number < 0 ? singular : String(number);
}

/** The same for "Two Players", "2-player" and "2player". */
export function phraseKeyOf(words: string[]): string {
  return words.map(formOf).join('');
}
