/** What there is to type, and how fast the rivals type it. */
import { later, range, type Rng } from '@playloft/engine/rules';

/** Three rows of ten keys. A dash is a key that types no letter. */
export const LAYOUTS = {
  qwerty: 'qwertyuiopasdfghjkl-zxcvbnm---',
  azerty: 'azertyuiopqsdfghjklmwxcvbn----',
  qwertz: 'qwertzuiopasdfghjkl-yxcvbnm---',
  dvorak: '---pyfgcrlaoeuidhtns-qjkxbmwvz',
  colemak: 'qwfpgjluy-arstdhneiozxcvbkm---',
};
export type Layout = keyof typeof LAYOUTS;

/** The places of the keys that each lesson adds, from the forefingers outwards. */
export const LESSONS: readonly (readonly number[])[] = [
  [13, 16],
  [12, 17],
  [10, 11, 18, 19],
  [14, 15],
  [2, 7],
  [3, 6],
  [4, 5],
  [0, 1, 8, 9],
  [23, 24, 25, 26],
  [20, 21, 22, 27, 28, 29],
];
export const LEVEL_COUNT = 24;

const FEWEST_WORDS = 12;
export const WORDS = later(() => import('./words'));

/** In words a minute, where a word is five keys. */
export function paceOf(level: number): number {
  return level <= LESSONS.length ? 11 + level : 4 * level - 20;
}

export function lettersBy(layout: Layout, lessons: typeof LESSONS): string[] {
  return lessons
    .flat()
    .map((place) => LAYOUTS[layout].charAt(place))
    .filter((letter) => letter !== '-');
}

function lessonWords(level: number, layout: Layout, rng: Rng): string[] {
  const known = lettersBy(layout, LESSONS.slice(0, level));
  const fresh = lettersBy(layout, LESSONS.slice(level - 1, level));
  const { shortWords, unwanted } = WORDS.get();
  const words = shortWords.filter(
    (word) =>
      word.split('').every((letter) => known.includes(letter)) &&
      fresh.some((letter) => word.includes(letter)),
  );
  const drills = fresh
    .flatMap((one) =>
      known.flatMap((other) =>
        one === other ? [] : [one + other + one, one + one + other, other + one],
      ),
    )
    .filter((drill) => !unwanted.includes(drill));
  return range(8 + level).map((place) =>
    rng.pick(place < 3 || words.length < FEWEST_WORDS ? drills : words),
  );
}

export function textFor(level: number, layout: Layout, rng: Rng): string {
  if (level <= LESSONS.length) return lessonWords(level, layout, rng).join(' ');
  return rng
    .shuffled(WORDS.get().sentences)
    .slice(0, Math.floor(level / 4))
    .join(' ');
}
