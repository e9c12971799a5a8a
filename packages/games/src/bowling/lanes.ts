/**
 * Twenty games. A match is ten frames on one pattern of butter. A trick game is three racks, as rows
 * from the back: `o` is a bottle and `C` a churn, and each column is half a bottle's spacing.
 */
import { t } from './messages';

export const FULL_RACK = 'o.o.o.o|.o.o.o.|..o.o..|...o...';

export interface Pattern {
  /** The share of the lane's length that is buttered. */
  reach: number;
  /** How thick it lies at the left edge, in the middle and at the right edge. */
  spread: readonly [number, number, number];
}

const HOUSE: Pattern = { reach: 0.62, spread: [0.45, 1, 0.45] };
const SHORT: Pattern = { reach: 0.45, spread: [0.8, 0.8, 0.8] };
const LONG: Pattern = { reach: 0.8, spread: [0.9, 1, 0.9] };
const LOPSIDED: Pattern = { reach: 0.62, spread: [1, 0.6, 0.1] };
const HOLLOW: Pattern = { reach: 0.7, spread: [1, 0.2, 1] };

export const GAMES: readonly { name: string; pattern: Pattern; racks?: readonly string[] }[] = [
  { name: t('Ten Frames'), pattern: HOUSE },
  {
    name: t('Spare Change'),
    pattern: HOUSE,
    racks: ['...o...|...o...|...o...', '....o.o|.....o.', 'o.o....|.o.o...|..o....'],
  },
  {
    name: t('Milk Crate'),
    pattern: HOUSE,
    racks: [
      '.o.o.o.|.o.o.o.|.o.o.o.',
      '...o...|..o.o..|.o.o.o.|..o.o..|...o...',
      'o.o.o.o|.o.o.o.|o.o.o.o|.o.o.o.|..o.o..|...o...',
    ],
  },
  {
    name: t('Leaning Lines'),
    pattern: HOUSE,
    racks: [
      'o......|.o.....|..o....|...o...',
      '......o|.....o.|....o..|...o...|..o....',
      'o.....o|.o...o.|..o.o..|...o...',
    ],
  },
  { name: t('Thin Spread'), pattern: SHORT },
  {
    name: t('Baby Splits'),
    pattern: SHORT,
    racks: ['......o|.......|....o..', 'o......|.......|..o....', '..o.o..|.o...o.'],
  },
  {
    name: t('First Churn'),
    pattern: SHORT,
    racks: [
      '..o.o..|...o...|.......|.......|.......|.......|.......|.......|.......|...C...',
      'o.o....|.o.....|.......|.......|.......|.......|...C...',
      `${FULL_RACK}|.......|.......|.......|.......|.......|.....C.`,
    ],
  },
  {
    name: t('Picket Fence'),
    pattern: HOUSE,
    racks: ['o.o.o.o', 'o.o.o.o|.......|..o.o..', '.o.o.o.|.......|.o.o.o.|.......|...o...'],
  },
  { name: t('Thick Spread'), pattern: LONG },
  {
    name: t('Hourglass'),
    pattern: LONG,
    racks: [
      '.o.o.o.|..o.o..|...o...|..o.o..|.o.o.o.',
      '...o...|..o.o..|.o.o.o.|o.o.o.o',
      'o.o.o.o|.o...o.|..o.o..|...o...|...o...',
    ],
  },
  {
    name: t('Dairy Door'),
    pattern: HOUSE,
    racks: [
      `${FULL_RACK}|.......|.......|.......|.......|C.....C`,
      '.o.o.o.|..o.o..|.......|.......|.......|.C...C.',
      'o.o....|.o.o...|.......|.......|.......|.......|.......|..C....',
    ],
  },
  {
    name: t('Zigzag'),
    pattern: SHORT,
    racks: [
      '..o....|....o..|..o....|....o..|..o....',
      'o.o....|...o...|....o.o|...o...',
      '.o...o.|...o...|.o...o.|...o...',
    ],
  },
  { name: t('Butter Side Down'), pattern: LOPSIDED },
  {
    name: t('Big Splits'),
    pattern: LOPSIDED,
    racks: ['o......|.......|.......|....o..', 'o.....o|.o...o.', '......o|.o.....|..o....'],
  },
  {
    name: t('Churn in the Middle'),
    pattern: HOUSE,
    racks: [
      'o.o.o.o|.o.C.o.|..o.o..|...o...',
      '.o...o.|..oCo..|.......|...o...',
      'o.o.o.o|.o.o.o.|...C...',
    ],
  },
  {
    name: t('Full Delivery'),
    pattern: LONG,
    racks: [
      'o.o.o.o|.o.o.o.|o.o.o.o|.o.o.o.|o.o.o.o',
      '.o.o.o.|o.o.o.o|.o.o.o.|..o.o..|...o...|...o...',
      'o.o.o.o|.o.o.o.|..o.o..|...o...|..o.o..|...o...',
    ],
  },
  { name: t('Scraped Dry'), pattern: HOLLOW },
  {
    name: t('Round the Back'),
    pattern: SHORT,
    racks: [
      '...o...|.......|.......|.......|.......|.......|.......|.......|...C...',
      '....o.o|.....o.|.......|.......|.......|.......|.......|....C..|.......|.......|.C.....',
      `${FULL_RACK}|.......|.......|.......|.......|.......|.......|...C...`,
    ],
  },
  {
    name: t('Bedposts'),
    pattern: HOLLOW,
    racks: ['o.....o', 'o.....o|.......|...o...', 'o.o.o.o|o.....o'],
  },
  { name: t('Cream of the Crop'), pattern: { reach: 0.55, spread: [0.3, 0.5, 0.3] } },
];
