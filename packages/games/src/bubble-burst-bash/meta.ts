/** What the catalogue says about Bubble Burst Bash. */
import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { ENDLESS, LEVELS } from './levels';
import { t } from './messages';

export const meta: Meta = {
  slug: 'bubble-burst-bash',
  name: t('Bubble Burst Bash'),
  categories: ['Puzzle', 'Casual'],
  tags: {
    otherNames: ['bubble shooter', 'bubble pop', 'puzzle bobble', 'bust-a-move'],
    subjects: ['bubble', 'dragon', 'color'],
    kinds: ['match 3', 'aiming'],
    players: 1,
    controls: ['drag'],
    length: 'quick',
  },
  color: '#e8419a',
  shelf: 210,
  coins: true,
  fairness: { retries: true },
  description: t(
    'Help a little dragon clear the sky of bubbles. Bank shots off the walls, cut whole clusters loose, and set off bombs and lightning across 24 levels and an endless sky.',
  ),
  help: [
    t(
      'Join three or more bubbles of a kind to burst them. Whatever then hangs from nothing falls, for double points. Clear every coloured bubble to win.',
    ),
    t(
      'Shots that burst nothing bring the roof down, and the game is lost if a bubble crosses the line. Four bursts in a row earn a rainbow, which matches anything.',
    ),
    t(
      'Stones never match. Ice thaws when a neighbour bursts. Touch a bomb to blast all round it, or lightning to clear its row.',
    ),
  ],
  controls: {
    touch: t('Drag to aim and lift to shoot. Tap the dragon to swap bubbles.'),
    mouse: t('Point and click. Click the dragon to swap bubbles.'),
    keyboard: t('Left and Right aim, Space shoots, and Down swaps.'),
  },
  levels: [...LEVELS.map(({ name }) => name), t('Endless')],
  endlessLevel: ENDLESS,
  options: {},
  achievements,
};
