import type { Meta } from '@playloft/engine/rules';
import { ERRORS } from '../kits/puzzles/errors';
import { featsNamed, looksNamed } from '../kits/puzzles/feats';
import { t } from './messages';
import { PICTURES } from './pictures';
import { type Choices, LEVELS } from './rules';

export const meta: Meta<Choices> = {
  slug: 'nonogram',
  name: t('Mouse Stitch'),
  categories: ['Puzzle', 'Art&Design'],
  tags: {
    otherNames: ['nonogram', 'picture cross', 'griddlers', 'hanjie'],
    subjects: ['pixel art', 'sewing'],
    kinds: ['logic', 'daily'],
    players: 1,
    controls: ['tap', 'drag'],
    length: 'medium',
  },
  color: '#e05a88',
  shelf: 1040,
  coins: true,
  fairness: { designed: true },
  achievements: featsNamed([t('First Stitch'), t('Never Unpicked'), t('Needle Master')]),
  description: t(
    'Work out sixty cross-stitch pictures from the numbers along their edges, and watch each come alive in colour. Nonograms from 5×5 to 15×15.',
  ),
  help: [
    t(
      'The numbers beside a line are its runs of stitches, in order, with at least one bare square between them. Pin the squares that must stay bare.',
    ),
    t(
      'Start with long runs: a run that is over half of its line always covers the middle. No picture needs a guess, and a few squares may be given in grey.',
    ),
    t(
      'Unpicking a stitch costs a little. The last level makes up a new creature each time, and so does the puzzle of the day, under Levels.',
    ),
  ],
  controls: {
    touch: t('Tap or drag along a line. The button changes between stitches and pins.'),
    mouse: t('Click or drag along a line. The right button pins.'),
    keyboard: t('The arrow keys move, Space marks, and X changes between stitches and pins.'),
  },
  levels: LEVELS.map(({ size }, level) =>
    level < PICTURES.length ? t('Picture {size}×{size}', { size }) : t('Lucky dip'),
  ),
  openLevels: true,
  dailyLevel: LEVELS.length,
  options: {
    subject: {
      label: t('Patterns'),
      default: 'pictures',
      choices: [
        { value: 'pictures', label: t('Sixty pictures') },
        { value: 'creatures', label: t('Endless creatures') },
      ],
    },
    errors: ERRORS,
    look: looksNamed(t('Thread'), { indigo: t('Indigo'), madder: t('Madder'), moss: t('Moss') }),
  },
};
