/**
 * A face is a number: 0 to 26 are circles, bamboo and characters from one to nine, then come four
 * winds, three dragons, four flowers and four seasons.
 */
import { range, type Rng } from '@playloft/engine/rules';
import { t } from './messages';

export type Suit = 'circles' | 'bamboo' | 'characters' | 'wind' | 'dragon' | 'flower' | 'season';

const FIRST_FACES: [Suit, number][] = [
  ['circles', 0],
  ['bamboo', 9],
  ['characters', 18],
  ['wind', 27],
  ['dragon', 31],
  ['flower', 34],
  ['season', 38],
];
const NAMES: Partial<Record<Suit, string[]>> = {
  wind: [t('North wind'), t('East wind'), t('South wind'), t('West wind')],
  dragon: [t('Red dragon'), t('Green dragon'), t('White dragon')],
  flower: [t('Plum flower'), t('Orchid flower'), t('Daisy flower'), t('Peony flower')],
  season: [t('Spring season'), t('Summer season'), t('Autumn season'), t('Winter season')],
};
const FLOWERS = 34;
const SEASONS = 38;

/** `index` counts from 0 within the suit. */
export function partsOf(face: number): { suit: Suit; index: number } {
  const [suit, first] = FIRST_FACES.findLast(([, start]) => start <= face) ?? ['circles', 0];
  return { suit, index: face - first };
}

export function nameOf(face: number): string {
  const { suit, index } = partsOf(face);
  return (
    NAMES[suit]?.[index] ??
    t(
      '{suit, select, circles {{number} circles} bamboo {{number} bamboo} other {{number} characters}}',
      { suit, number: index + 1 },
    )
  );
}

export function matches(face: number, other: number): boolean {
  return face === other || (face >= FLOWERS && partsOf(face).suit === partsOf(other).suit);
}

/** Part of the full set of 144, as matching pairs. Four of a kind always come together. */
export function pairsFor(tiles: number, rng: Rng): number[][] {
  const fours = [
    ...range(FLOWERS).map((face) => [face, face, face, face]),
    ...[FLOWERS, SEASONS].map((first) => range(4).map((index) => first + index)),
  ];
  return rng
    .shuffled(fours)
    .flatMap((four) => [four.slice(0, 2), four.slice(2)])
    .slice(0, tiles / 2);
}
