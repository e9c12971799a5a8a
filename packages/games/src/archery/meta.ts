import type { Meta } from '@playloft/engine/rules';
import { athleteOption } from '../kits/cups/entrants';
import { tourLevels } from '../kits/cups/tour';
import { achievements } from './achievements';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'archery',
  name: t('Windy Hill Archers'),
  categories: ['Sports'],
  tags: {
    otherNames: ['archery', 'bow and arrow', 'target shooting'],
    subjects: ['archery', 'target'],
    kinds: ['3d', 'aiming', 'turn-based'],
    players: 1,
    controls: ['drag'],
    length: 'quick',
  },
  color: '#e0a020',
  shelf: 580,
  coins: true,
  seats: { least: 2, most: 2, level: 7, options: [] },
  fairness: { retries: true },
  achievements,
  description: t(
    'Draw, read the wind, breathe out and loose, then ride the arrow to the target. Four cups take you from 18 metres to 70, with gales and swinging targets.',
  ),
  help: [
    t(
      'The sight sways as you breathe. Loose when its ring is small and green. The gold is worth 10, and each ring outside it one less.',
    ),
    t(
      'Aim into the wind. At 50 metres, each 1 of wind carries the arrow one ring, and at other distances in proportion. In the first cup a small cross shows where it will go. Lead a moving target.',
    ),
    t(
      'A set is three arrows each. Winning one gives two points, and a tie one. Six win the match. At five all, one arrow each decides: the nearer to the centre wins.',
    ),
  ],
  controls: {
    touch: t('Hold anywhere to draw, slide to aim, and let go to loose.'),
    mouse: t('Hold the button to draw, move to aim, and let go to loose.'),
    keyboard: t('The arrows move the sight, and Space looses.'),
  },
  levels: tourLevels([t('Meadow 18 m'), t('Canyon 30 m'), t('Sunset 50 m'), t('Summit 70 m')]),
  options: { athlete: athleteOption({ dash: 'runner', bea: 'gale', sol: 'thirty' }) },
};
