import type { Meta } from '@playloft/engine/rules';
import { ERRORS } from '../kits/puzzles/errors';
import { featsNamed, looksNamed } from '../kits/puzzles/feats';
import { LOCKS } from './locks';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'code-breaker',
  name: t('Raccoon Vault'),
  categories: ['Puzzle', 'Board'],
  tags: {
    otherNames: ['code breaker', 'bulls and cows', 'guess the code'],
    subjects: ['gems', 'animals'],
    kinds: ['logic', 'classic', 'daily'],
    players: 1,
    controls: ['tap'],
    length: 'quick',
  },
  color: '#2f8f98',
  shelf: 1490,
  coins: true,
  fairness: { leastMoves: 2 },
  achievements: featsNamed([t('Click!'), t('Light Fingers'), t('Master of Locks')]),
  description: t(
    'Help a raccoon locksmith find the hidden row of gems that opens each safe, from nothing but how many are right and how many are misplaced.',
  ),
  help: [
    t(
      'Set a row of gems, and try it. A full green lamp is one gem in its right place. An amber ring is one that is in the code, but elsewhere. The lamps do not say which.',
    ),
    t(
      'Each level has two safes, and later codes may repeat a gem. Fewer tries score more. A hint sets a row that agrees with every lamp so far.',
    ),
    t(
      'With notes on, a tap crosses out a gem that you have ruled out. A full row that disagrees with an earlier try marks that try in red. Only a game that is not recorded can take a try back.',
    ),
  ],
  controls: {
    touch: t('Tap gems to fill the row, and a slot to empty it.'),
    mouse: t('Click gems to fill the row, and a slot to empty it.'),
    keyboard: t(
      'Digits add gems and Backspace takes one out. The arrow keys and Space reach the buttons.',
    ),
  },
  levels: LOCKS.map(({ slots, gems, hasRepeats }) =>
    hasRepeats
      ? t('{slots} of {gems}, repeats', { slots, gems })
      : t('{slots} of {gems}', { slots, gems }),
  ),
  openLevels: true,
  dailyLevel: 12,
  options: {
    errors: ERRORS,
    look: looksNamed(t('Safe'), {
      teal: t('Harbour Bank'),
      plum: t('Opera House'),
      brass: t('Royal Mint'),
    }),
  },
};
