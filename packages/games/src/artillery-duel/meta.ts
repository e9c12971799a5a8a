import { at, type Meta, range } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { LEVELS } from './farms';
import { t } from './messages';
import type { Options } from './state';

const FARMS = [
  t('Clover Farm'),
  t('Dusty Acres'),
  t('Harvest Ridge'),
  t('Frosty Fell'),
  t('River Meadow'),
  t('Windmill Downs'),
  t('Steaming Springs'),
  t('Thunder Heath'),
  t('Moon Patch'),
];

export const meta: Meta<Options> = {
  slug: 'artillery-duel',
  name: t('Turnip Cannons'),
  categories: ['Action'],
  tags: {
    otherNames: ['artillery', 'artillery duel', 'cannon battle', 'tank duel'],
    subjects: ['cannon', 'farm'],
    kinds: ['aiming', 'turn-based', 'physics'],
    players: 2,
    controls: ['drag'],
    length: 'quick',
  },
  color: '#b0529e',
  shelf: 1000,
  coins: true,
  seats: { least: 2, most: 2, level: 22, options: [] },
  fairness: { retries: true },
  achievements,
  description: t(
    'Two farmers, one hill, and a cart of vegetables each. Mind the wind, crater the field, and pick the crop for the job: melons roll, carrots dig and corn pops.',
  ),
  help: [
    t(
      'Pull back anywhere and let go to fire. The dots show the start of the throw without the wind, and a faint mark shows your last pull. The wind changes every turn.',
    ),
    t(
      'Turnips never run out, but other crops do. A new crop ripens every third duel, until there are ten.',
    ),
    t(
      'You may drive a few strides in a duel, to get out of a crater or behind a hill. After 20 throws each, the sounder cart wins.',
    ),
    t(
      'After duel 32 come five farms with hazards of their own, and each has a champion in an armoured cart. There a duel is the best of three fields, and your crops must last through them all.',
    ),
  ],
  controls: {
    touch: t('Pull back and let go. Tap a crop to load it, and the arrows to drive.'),
    mouse: t('Pull back and let go. Click a crop to load it, and the arrows to drive.'),
    keyboard: t(
      'Left and Right aim, Up and Down set the power, and Space fires. Backspace loads the next crop, and Z and X drive.',
    ),
  },
  levels: range(LEVELS).map((index) =>
    t('{farm} {number}', { farm: at(FARMS, Math.floor(index / 8)), number: (index % 8) + 1 }),
  ),
  options: {
    company: {
      label: t('Players'),
      default: 'alone',
      choices: [
        { value: 'alone', label: t('Just me') },
        { value: 'friend', label: t('Two players'), local: true },
      ],
    },
    cart: {
      label: t('Cart'),
      default: 'barrow',
      choices: [
        { value: 'barrow', label: t('Barrow'), trait: t('Plain and honest') },
        {
          value: 'tractor',
          label: t('Tractor'),
          trait: t('Drives far, and climbs'),
          earnedBy: 'pumpkin',
        },
        {
          value: 'haywain',
          label: t('Hay Wain'),
          trait: t('Takes less damage'),
          earnedBy: 'turnips',
        },
        { value: 'vane', label: t('Weathercock'), trait: t('Halves the wind'), earnedBy: 'gale' },
        { value: 'punt', label: t('Punt'), trait: t('Fears no flood'), earnedBy: 'show' },
      ],
    },
  },
};
