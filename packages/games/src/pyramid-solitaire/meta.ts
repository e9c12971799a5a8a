import type { Achievements, Meta } from '@playloft/engine/rules';
import { LEVELS } from './levels';
import { t } from './messages';
import type { Cue, Options } from './rules';

const achievements: Achievements<Cue> = [
  { id: 'first-find', name: t('First Find'), description: t('Clear a tomb.'), won: true },
  {
    id: 'landslide',
    name: t('Landslide'),
    description: t('Take six times without drawing.'),
    cue: { kind: 'took', chain: 6 },
  },
  {
    id: 'beetle-hunter',
    name: t('Beetle Hunter'),
    description: t('Free three scarabs in one tomb.'),
    cue: { kind: 'took', scarabs: { atLeast: 1 } },
    times: 3,
  },
  {
    id: 'one-torch',
    name: t('By One Torch'),
    description: t('Clear the Great Pyramid, or a later tomb, in one pass.'),
    won: true,
    leastLevel: 5,
    without: { kind: 'turned' },
  },
  {
    id: 'last-pharaoh',
    name: t('The Golden Mask'),
    description: t('Clear the Last Pharaoh.'),
    won: true,
    leastLevel: LEVELS.length,
  },
];

export const meta: Meta<Options> = {
  slug: 'pyramid-solitaire',
  name: t('Pyramid Solitaire'),
  categories: ['Card Games'],
  tags: {
    otherNames: ['pyramid', 'thirteen', 'patience', 'solitaire 13', 'egypt'],
    subjects: ['cards'],
    kinds: ['solitaire', 'classic', 'relaxing'],
    players: 1,
    controls: ['tap', 'drag'],
    length: 'quick',
  },
  color: '#c9861a',
  shelf: 1230,
  coins: true,
  description: t(
    'Pair cards that make thirteen, and dig down to the treasure behind them. Twenty-five tombs hold scarabs, drifting sand and cobras, and every deal can be won.',
  ),
  help: [
    t(
      'Take off two uncovered cards that add up to 13. An ace is 1, a jack 11 and a queen 12. A king is 13 by itself. Clear the whole pyramid to win: the stock need not be used up.',
    ),
    t(
      'The top cards of the stock and of the waste can be paired too. The arrow moves one from the stock to the waste. Each torch is one pass through the stock.',
    ),
    t(
      'A scarab is worth 100. A card in sand stays face down until it is uncovered. A cobra pairs only with another card of the pyramid.',
    ),
    t(
      'Each card of the pyramid scores 10, times the number of takings since your last draw, up to five. Clearing it adds 30 a card and 250 for each pass that you did not begin.',
    ),
    t(
      'Every deal can be won, but not in every order. A win earns a star, a chain of four another, and a torch to spare a third. In a run that earns coins, a move that shows a new card cannot be undone.',
    ),
  ],
  controls: {
    touch: t('Tap two cards, or drag one onto the other. Tap the arrow to draw.'),
    mouse: t('Click two cards, or drag one onto the other. Click the arrow to draw.'),
    keyboard: t(
      'Arrows choose a card and Enter takes it. N draws the next card, and H gives a hint.',
    ),
  },
  levels: LEVELS.map(({ name }) => name),
  dailyLevel: 8,
  statistics: true,
  comforts: ['largePrint'],
  options: {
    overlap: {
      label: t('Pair with the only card on top'),
      default: 'no',
      choices: [
        { value: 'no', label: t('Barred') },
        { value: 'yes', label: t('Allowed') },
      ],
    },
  },
  achievements,
};
