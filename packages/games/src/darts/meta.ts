import type { Meta } from '@playloft/engine/rules';
import { companyOption } from '../kits/cups/entrants';
import { tourLevels } from '../kits/cups/tour';
import { achievements } from './achievements';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'darts',
  name: t('Harbour Darts'),
  categories: ['Sports'],
  tags: {
    otherNames: ['501', 'dartboard', 'round the clock', 'cricket darts'],
    subjects: ['darts', 'target'],
    kinds: ['aiming', 'turn-based'],
    players: 2,
    controls: ['drag'],
    length: 'quick',
  },
  color: '#b5402f',
  shelf: 780,
  coins: true,
  seats: { least: 2, most: 2, options: ['game'] },
  fairness: { retries: true },
  achievements,
  description: t(
    'Step up to the board at the harbour inn. Play 501, cricket or round the clock, through four cups or against a friend, with every checkout chalked up for you.',
  ),
  help: [
    t(
      'The sight sways as you breathe. Throw when its ring is small and green. The outer ring of the board doubles a number, and the inner ring trebles it. The bull is 25, and its eye is a double.',
    ),
    t(
      'In 501 and 301, count down to exactly nought, and finish on a double. Go below two in any other way and you are bust: that visit counts for nothing. The bed to aim for is lit.',
    ),
    t(
      'In cricket, three marks close a number from 15 to 20, or the bull. More marks score until your rival closes it too. Close all seven without being behind.',
    ),
    t(
      'Round the clock, hit 1 to 20 in order and then the bull. A double moves you on by two, and a treble by three. After 30 visits each, whoever leads wins.',
    ),
  ],
  controls: {
    touch: t(
      'Hold anywhere, and slide to move the sight. Let go to throw, or flick straight up for a steadier dart.',
    ),
    mouse: t(
      'Point, and click to throw. For a steadier dart, hold the button and flick straight up.',
    ),
    keyboard: t('The arrows move the sight, and Space throws.'),
  },
  levels: tourLevels([
    t('Net Loft Cup'),
    t('Lighthouse Cup'),
    t('Regatta Cup'),
    t('Admiral’s Trophy'),
  ]),
  options: {
    game: {
      label: t('Game'),
      default: '501',
      choices: [
        { value: '501', label: t('501') },
        { value: '301', label: t('301') },
        { value: 'cricket', label: t('Cricket', { context: 'the darts game' }) },
        { value: 'clock', label: t('Round the clock') },
      ],
    },
    company: companyOption(),
    flights: {
      label: t('Flights', { context: 'of a dart' }),
      default: 'gull',
      choices: [
        { value: 'gull', label: t('Gull') },
        { value: 'flame', label: t('Beacon'), earnedBy: 'ton-eighty' },
        { value: 'mermaid', label: t('Mermaid'), earnedBy: 'cricketer' },
        { value: 'captain', label: t('Captain'), earnedBy: 'big-finish' },
      ],
    },
  },
};
