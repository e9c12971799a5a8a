import type { Meta } from '@playloft/engine/rules';
import { CONFIRMING, HOW_TO_TAKE_BACK } from '../kits/puzzles/confirming';
import { featsNamed, looksNamed } from '../kits/puzzles/feats';
import { JOURNEYS } from './journeys';
import { t } from './messages';
import type { Options } from './rules';

export const meta: Meta<Options> = {
  slug: 'map-quiz',
  name: t('Tern Around the World'),
  categories: ['Puzzle', 'Kids Games'],
  tags: {
    otherNames: ['map quiz', 'geography quiz', 'countries', 'capitals', 'globe'],
    subjects: ['geography', 'bird'],
    kinds: ['quiz', 'learning', 'daily'],
    players: 1,
    controls: ['tap', 'drag'],
    length: 'quick',
  },
  color: '#2a6fd6',
  shelf: 900,
  coins: true,
  achievements: featsNamed([t('Fledgling'), t('Homing Instinct'), t('Pole to Pole')]),
  description: t(
    'Spin the globe and show Tilly the tern where to fly. Find 165 countries and their capitals, over 24 journeys.',
  ),
  help: [
    t(
      'Find the country that Tilly asks for, or the one with that capital. She flies wherever you point. If it is the wrong place, she tells you its name, and how far there is to go and which way.',
    ),
    t(
      'After three wrong guesses the place is shown. Find seven of the ten by yourself to finish a journey. Grey places are never asked for, and the smallest states are not on this globe.',
    ),
    t(
      'The shapes are from Natural Earth, which is in the public domain, by way of Mike Bostock’s world-atlas. Borders are simplified, and some are disputed.',
    ),
    HOW_TO_TAKE_BACK,
  ],
  controls: {
    touch: t('Drag to spin the globe, pinch to zoom, and tap a country.'),
    mouse: t('Drag to spin the globe, roll the wheel to zoom, and click a country.'),
    keyboard: t(
      'The arrow keys go from country to country, and Space chooses. Plus and minus zoom.',
    ),
  },
  levels: JOURNEYS.map(({ name }) => name),
  openLevels: true,
  dailyLevel: 12,
  options: {
    confirming: CONFIRMING,
    look: looksNamed(t('Globe'), {
      school: t('Schoolroom'),
      antique: t('Antique'),
      night: t('Night Flight'),
    }),
  },
};
