/** Clues beyond the signs, each read off the finished sky. */
import { at, range, type Rng } from '@playloft/engine/rules';
import { type Clue, countedClue, listedClue } from '../kits/logic/clues';
import { t } from './messages';
import { MOON, SUN } from './bodies';

/** A star lies between four squares, twins lie apart, and a comet runs down a slant. */
export interface Omen {
  kind: 'star' | 'twins' | 'comet';
  cells: number[];
  suns: number;
}

export const FIRST_LEVEL = { star: 7, twins: 12, comet: 17 };
export const LESSONS = {
  star: t('A star counts the suns in its four squares'),
  twins: t('The two ringed squares are alike'),
  comet: t('Suns and moons take turns along the comet'),
};

const STARS = 3;
const COMET_LENGTH = 4;

export function clueOf({ kind, cells, suns }: Omen): Clue {
  if (kind === 'star') return countedClue(cells, SUN, [suns, suns], LESSONS.star);
  const fillings = [SUN, MOON].map((first) =>
    cells.map((_, place) => (kind === 'comet' ? (first + place) % 2 : first)),
  );
  return listedClue(cells, fillings, LESSONS[kind]);
}

export function omensFor(level: number, size: number, sky: readonly number[], rng: Rng): Omen[] {
  const omen = (kind: Omen['kind'], cells: number[]): Omen => ({
    kind,
    cells,
    suns: cells.filter((cell) => sky[cell] === SUN).length,
  });
  const cornersOf = (side: number): number[] =>
    range(size * (size - side + 1)).filter((cell) => cell % size <= size - side);
  const stars = cornersOf(2).map((cell) =>
    omen('star', [cell, cell + 1, cell + size, cell + size + 1]),
  );
  const twins = range(2 * size)
    .flatMap((one) => range(2 * size).map((other) => omen('twins', [one, sky.length - 1 - other])))
    .filter(({ suns }) => suns !== 1);
  const comets = cornersOf(COMET_LENGTH)
    .flatMap((corner) => [
      range(COMET_LENGTH).map((step) => corner + step * (size + 1)),
      range(COMET_LENGTH).map((step) => corner + COMET_LENGTH - 1 + step * (size - 1)),
    ])
    .filter((cells) => cells.slice(1).every((cell, place) => sky[cell] !== sky[at(cells, place)]))
    .map((cells) => omen('comet', cells));
  const some = (omens: Omen[], count: number): Omen[] =>
    rng.shuffled(omens.filter(({ kind }) => level >= FIRST_LEVEL[kind])).slice(0, count);
  return [...some(stars, STARS), ...some(twins, 1), ...some(comets, 1)];
}
