/** Hides words in a square of letters, in which nothing rude can be read by chance. */
import { at, maxBy, range, type Rng } from '@playloft/engine/rules';
import { UNWANTED } from '../kits/words/unwanted';
import { DIRECTIONS, type Level } from './levels';
import { backwards, placesOf, rayFrom } from './lines';

interface Bed {
  letters: string[];
  words: string[];
}

const BARE = '';
const DECOY_LETTERS = 3;
/** Roughly as common as they are in English, so that the words do not stand out. */
const FILLERS = 'aaabccddeeeeffghhiiikllmmnnnoooprrrssstttuuvwy'.split('');

/** Writes it where it crosses most, in the first direction that has room. */
function plant(rng: Rng, letters: string[], word: string, level: Level, turn: number): number[] {
  const fits = (cell: number, place: number): boolean =>
    letters[cell] === BARE || letters[cell] === word[place];
  for (const tried of range(level.directions)) {
    const direction = at(DIRECTIONS, (turn + tried) % level.directions);
    const places = rng
      .shuffled(range(letters.length))
      .map((start) => rayFrom(level.size, start, direction).slice(0, word.length))
      .filter((cells) => cells.length === word.length && cells.every(fits));
    const best = maxBy(places, (cells) => cells.filter((cell) => letters[cell] !== BARE).length);
    if (!best) continue;
    for (const [place, cell] of best.entries()) letters[cell] = word.charAt(place);
    return best;
  }
  return [];
}

/** With both in a bed, tracing the start of the longer would find the shorter. */
function overlaps(word: string, other: string): boolean {
  return [word, backwards(word)].some((read) => other.includes(read) || read.includes(other));
}

function trySowing(rng: Rng, choices: readonly string[], level: Level): Bed | undefined {
  const sown = range(level.size * level.size).map(() => BARE);
  const rows = new Map<string, number[]>();
  const firstTurn = rng.int(0, level.directions - 1);
  for (const word of rng.shuffled(choices)) {
    if (rows.size === level.words) break;
    if ([...rows.keys()].some((other) => overlaps(word, other))) continue;
    const cells = plant(rng, sown, word, level, firstTurn + rows.size);
    if (cells.length > 0) rows.set(word, cells);
  }
  if (rows.size < level.words) return undefined;

  const words = [...rows.keys()];
  for (const word of level.hasDecoys ? words.filter(({ length }) => length > 5) : [])
    plant(rng, sown, word.slice(0, DECOY_LETTERS), level, rng.int(0, level.directions - 1));
  const letters = sown.map((letter) => (letter === BARE ? rng.pick(FILLERS) : letter));
  // "Grass" is harmless, whatever its last three letters spell.
  const isWithinWord = (cells: number[]): boolean =>
    [...rows.values()].some((row) => cells.every((cell) => row.includes(cell)));
  return placesOf(letters, UNWANTED).every(isWithinWord) ? { letters, words } : undefined;
}

export function sow(rng: Rng, choices: readonly string[], level: Level): Bed {
  for (;;) {
    const bed = trySowing(rng, choices, level);
    if (bed) return bed;
  }
}
