/** Cuts text in any script into words that can be compared. */
import { withPlainDigits } from '@playloft/contracts';

/** A run of letters, a number (with the "s" of "8s") or one emoji. */
const WORD = /\p{N}+(?:s\b)?|\p{L}[\p{L}\p{M}]*|\p{Extended_Pictographic}/gu;
const WRITTEN_WITHOUT_SPACES = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
const NUMBERS = 'zero one two three four five six seven eight nine ten'.split(' ');

const segmenter = new Intl.Segmenter('en', { granularity: 'word' });

export function withoutCaseOrAccents(text: string): string {
  return text.normalize('NFKD').replaceAll(/\p{M}/gu, '').toLowerCase();
}

/** Devanagari's marks are its vowels, and stay. Arabic letters that people type for each other become one. */
function plainSpelling(text: string): string {
  return withPlainDigits(text)
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll(/[^\P{M}\p{sc=Devanagari}]|\u093c|[\u0640'’]/gu, '')
    .replaceAll('\u0901', '\u0902')
    .replaceAll('ة', 'ه')
    .replaceAll('ى', 'ي');
}

export function wordsOf(text: string): string[] {
  const plain = plainSpelling(text);
  const runs = plain.match(WORD) ?? [];
  if (!WRITTEN_WITHOUT_SPACES.test(plain)) return runs;
  return runs.flatMap((run) => Array.from(segmenter.segment(run), ({ segment }) => segment));
}

/** The same for a word's singular and plural, with Arabic's article or without, and for a number and its name. It need not be a word. */
export function formOf(word: string): string {
  const singular = word
    .replace(/^ال(?=...)/, '')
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
