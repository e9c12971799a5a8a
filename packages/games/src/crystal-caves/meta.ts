/** What the catalogue says about Crystal Caves. */
import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { LEVELS } from './levels';
import { t } from './messages';

export const meta: Meta = {
  slug: 'crystal-caves',
  name: t('Crystal Caves'),
  categories: ['Adventure', 'Action'],
  tags: {
    otherNames: ['mario', 'jump and run', 'side-scroller'],
    subjects: ['cave', 'jewel', 'mining'],
    kinds: ['platformer', 'jumping', 'running'],
    players: 1,
    controls: ['arrow keys'],
    length: 'quick',
  },
  color: '#3a1f8f',
  shelf: 1060,
  coins: true,
  fairness: { retries: true, designed: true },
  description: t(
    'Run and jump through fifteen glittering caves with a small miner. Ride lifts, bounce on mushrooms, cross the lava and bring back every crystal.',
  ),
  help: [
    t(
      'Reach the way out at the far right. Hold Jump for longer to go higher. Land on beetles and bats, but never on an urchin.',
    ),
    t(
      'A mishap costs a heart and takes you back to the last lantern that you lit. Pale ledges fade in turn, and stalactites shake before they drop.',
    ),
    t(
      'Gather three quarters of the crystals for a second star, and keep every heart for the third.',
    ),
  ],
  controls: {
    touch: t('Hold the arrows to run, and Jump to jump.'),
    mouse: t('Hold the button to run towards the pointer. Point above the miner to jump.'),
    keyboard: t('Left and Right run. Up or Space jumps.'),
  },
  keyCaps: ['left', 'right', 'space'],
  levels: LEVELS.map(({ name }) => name),
  options: {},
  achievements,
};
