import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { LEVELS } from './levels';
import { t } from './messages';

export const meta: Meta = {
  slug: 'slide-the-ball',
  name: t('Slide the Ball'),
  categories: ['Puzzle'],
  tags: {
    otherNames: ['roll the ball', 'unblock ball', 'sliding puzzle', 'marble run'],
    subjects: ['ball', 'tile'],
    kinds: ['sliding', 'logic'],
    players: 1,
    controls: ['drag'],
    length: 'quick',
  },
  color: '#1d8f86',
  shelf: 1860,
  coins: true,
  description: t(
    'Slide tiles until the groove runs from the marble to its home, then watch it roll and gather the stars. Thirty-two levels in four worlds, with turntables, rails and tunnels.',
  ),
  help: [
    t(
      'Slide tiles into the gaps to join the blue start to the red goal. Steel tiles never move. The marble rolls as soon as the groove is whole.',
    ),
    t(
      'A turntable stays where it is, and each tap turns it a quarter. A tile with arrows slides only along them. A tunnel leads to its twin.',
    ),
    t(
      'The marble collects each star on its way, so route it through all three. Par is the proved fewest moves that do so, and fewer moves score more.',
    ),
  ],
  controls: {
    touch: t(
      'Drag a tile towards a gap. A tap turns a turntable, or moves a tile that has only one way to go.',
    ),
    mouse: t(
      'Drag a tile towards a gap. A click turns a turntable, or moves a tile that has only one way to go.',
    ),
    keyboard: t(
      'Arrows find a tile and Enter turns it or takes hold. Arrows then slide it, and Enter lets go. U undoes and H hints.',
    ),
  },
  levels: LEVELS.map(({ shuffles }) =>
    t('{shuffles, plural, one {# shuffle} other {# shuffles}}', { shuffles }),
  ),
  dailyLevel: 15,
  options: {},
  achievements,
};
