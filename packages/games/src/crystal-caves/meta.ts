/** What the catalogue says about Crystal Caves. */
import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import type { Options } from './crew';
import { LEVELS } from './levels';
import { t } from './messages';

export const meta: Meta<Options> = {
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
    'Run and jump through forty glittering caves with a small miner. Ride lifts, bounce on mushrooms, cross the lava and bring back every crystal.',
  ),
  help: [
    t(
      'Reach the way out at the far right. Hold Jump for longer to go higher. Land on beetles and bats, but never on an urchin.',
    ),
    t(
      'A mishap costs a heart and takes you back to the last lantern that you lit. Pale ledges fade in turn, and stalactites shake before they drop.',
    ),
    t(
      'Deeper down, ice is slow to stop on, belts carry you along, and rising air lifts you. Fireballs and saws cannot be landed on.',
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
  options: {
    miner: {
      label: t('Miner'),
      default: 'pip',
      choices: [
        { value: 'pip', label: t('Pip'), trait: t('Good at everything') },
        {
          value: 'opal',
          label: t('Opal'),
          trait: t('Long reach, four hearts'),
          earnedBy: 'heavy-pockets',
        },
        {
          value: 'flint',
          label: t('Flint'),
          trait: t('Seven hearts, short reach'),
          earnedBy: 'beetle-bouncer',
        },
        {
          value: 'dash',
          label: t('Dash'),
          trait: t('Big time bonus, three hearts'),
          earnedBy: 'sure-footed',
        },
      ],
    },
  },
  achievements,
};
