import { at, range } from '@playloft/engine/rules';
import { t } from './messages';

const PICTURE_ROWS = 9;

/** The left half and the middle of each, nine rows deep. */
export const PICTURES = [
  { name: t('Diamond'), rows: '....# ...## ..### .#### ##### .#### ..### ...## ....#' },
  { name: t('Heart'), rows: '.##.. ####. ##### ##### ##### .#### ..### ...## ....#' },
  { name: t('House'), rows: '....# ...## ..### .#### ##### .#### .#### .###. .###.' },
  { name: t('Toadstool'), rows: '..### .#### ##### ##### ##### ...## ...## ..### ..###' },
  { name: t('Cat'), rows: '#.... ##... ##### ##### ##.## ##### ##### .#### ..###' },
  { name: t('Butterfly'), rows: '##... ####. ##### ##### .#### ..### .#### ####. .##..' },
  { name: t('Cup'), rows: '##### ##### ##### ##### .#### ..### ....# ..### .####' },
  { name: t('Castle'), rows: '#.#.# ##### ##### ##### ##### ##### ####. ###.. ###..' },
  { name: t('Bell'), rows: '...## ..### .#### .#### .#### .#### ##### ##### ....#' },
  { name: t('Shirt'), rows: '.###. ##### ##### ##### ..### ..### ..### ..### ..###' },
  { name: t('Crown'), rows: '#...# ##.## ##### ##### ##### ##### .#### .#### .####' },
  { name: t('Fir Tree'), rows: '....# ...## ..### .#### ..### .#### ##### ##### ...##' },
  { name: t('Ghost'), rows: '..### .#### ##### ##.## ##### ##### ##### ##### #.#.#' },
  { name: t('Rocket'), rows: '....# ...## ..### ..### ..### .#### ##### ##### ##..#' },
  { name: t('Bear'), rows: '###.. ##### .#### ##.## ##### ##### ##### .#### ..###' },
  { name: t('Shield'), rows: '##### ##### ##### ##### ##### ##### .#### ..### ...##' },
  { name: t('Rabbit'), rows: '.##.. .###. .###. .#### ##### ##.## ##### ##### .####' },
  { name: t('Tulip'), rows: '##..# ###.# ##### ##### .#### ...## ##.## ##### .####' },
  { name: t('Owl'), rows: '##... ##### ##.## ##### ##### ##### ##### .#### ..##.' },
  { name: t('Crab'), rows: '##... ##.#. ##### .#### ##### ##### .#### ##### ##...' },
  { name: t('Robot'), rows: '....# .#### .#.## .#### ##### ##### ##### .###. .###.' },
  { name: t('Balloon'), rows: '..### .#### ##### ##### ##### .#### ..### ...## ..###' },
  { name: t('Frog'), rows: '.###. .#.#. ##### ##### ##### .#### ##### ##### ###..' },
  { name: t('Palace'), rows: '....# #..## #.### ##### ##### ##### ##### ####. ####.' },
];

export function pictureAt(level: number): (typeof PICTURES)[number] {
  return at(PICTURES, level - 1);
}

/** The squares that a level's picture covers, on a rug of this size. */
export function squaresOfPicture(level: number, size: number): number[] {
  const rows = pictureAt(level).rows.split(' ');
  const scaled = (place: number): number => Math.floor(((place + 0.5) * PICTURE_ROWS) / size);
  return range(size * size).filter((cell) => {
    const fromSide = Math.min(cell % size, size - 1 - (cell % size));
    return at(rows, scaled(Math.floor(cell / size))).charAt(scaled(fromSide)) === '#';
  });
}
