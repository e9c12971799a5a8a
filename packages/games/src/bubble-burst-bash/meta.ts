/** What the catalogue says about Bubble Burst Bash. */
import type { Meta } from '@playloft/engine/rules';
import { LEVELS } from './levels';

export const meta: Meta = {
  slug: 'bubble-burst-bash',
  name: 'Bubble Burst Bash',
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
  shelf: 70,
  coins: true,
  fairness: { retries: true },
  description:
    'Help a little dragon clear the sky of bubbles. Bank shots off the walls, cut whole clusters loose, and set off bombs and lightning across 24 levels.',
  help: [
    'Join three or more bubbles of a kind to burst them. Whatever then hangs from nothing falls, for double points. Clear every coloured bubble to win.',
    'Shots that burst nothing bring the roof down, and the game is lost if a bubble crosses the line. Four bursts in a row earn a rainbow, which matches anything.',
    'Stones never match. Ice thaws when a neighbour bursts. Touch a bomb to blast all round it, or lightning to clear its row.',
  ],
  controls: {
    touch: 'Drag to aim and lift to shoot. Tap the dragon to swap bubbles.',
    mouse: 'Point and click. Click the dragon to swap bubbles.',
    keyboard: 'Left and Right aim, Space shoots, and Down swaps.',
  },
  levels: LEVELS.map(({ name }) => name),
  options: {},
};
