import { at, type Offset } from '@playloft/engine/rules';
import { THEMES } from '../kits/words/themes';

export type Twist =
  | 'plain'
  | 'slants'
  | 'backwards'
  | 'everyWay'
  | 'decoys'
  | 'nibbled'
  | 'secrets';

export interface Level {
  /** What is new. The twists of earlier levels still hold. */
  twist: Twist;
  size: number;
  words: number;
  /** How many of `DIRECTIONS` are in use. */
  directions: number;
  /** Words of which the list shows only the first letter. */
  secrets: number;
  hasDecoys: boolean;
  /** The list has lost its vowels. */
  isNibbled: boolean;
}

/** The easiest to read come first. */
export const DIRECTIONS: readonly Offset[] = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
  [-1, 0],
  [0, -1],
  [-1, -1],
  [-1, 1],
];

const GENTLE = { secrets: 1, hasDecoys: false, isNibbled: false };
const TANGLED = { ...GENTLE, directions: 8, hasDecoys: true };
const LEVELS_A_BED = 5;
const BEDS: readonly Level[] = [
  { ...GENTLE, twist: 'plain', size: 7, words: 6, directions: 2 },
  { ...GENTLE, twist: 'slants', size: 8, words: 8, directions: 4 },
  { ...GENTLE, twist: 'backwards', size: 9, words: 9, directions: 6 },
  { ...GENTLE, twist: 'everyWay', size: 10, words: 10, directions: 8 },
  { ...TANGLED, twist: 'decoys', size: 10, words: 11 },
  { ...TANGLED, twist: 'nibbled', size: 10, words: 11, isNibbled: true },
  { ...TANGLED, twist: 'secrets', size: 11, words: 12, isNibbled: true, secrets: 3 },
  { ...TANGLED, twist: 'secrets', size: 11, words: 12, isNibbled: true, secrets: 6 },
];

/** One for each theme, and a last whose theme is drawn by lot. */
export const LEVELS: readonly Level[] = [
  ...THEMES.map((_, theme) => at(BEDS, Math.floor(theme / LEVELS_A_BED))),
  { ...TANGLED, twist: 'everyWay', size: 10, words: 12, secrets: 2 },
];
