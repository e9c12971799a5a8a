import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { LEVELS } from './levels';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'rope-swing',
  name: t('Tongue Swing'),
  categories: ['Arcade', 'Casual'],
  tags: {
    otherNames: ['grappling hook', 'swing game', 'hook swing'],
    subjects: ['animals', 'jungle'],
    kinds: ['physics', 'timing'],
    players: 1,
    controls: ['one button'],
    length: 'quick',
  },
  color: '#14a37f',
  shelf: 460,
  coins: true,
  fairness: { retries: true },
  achievements,
  description: t(
    'Swing down 30 jungle rivers by a chameleon’s tongue. Hold to hook a fruit, let go to fly, and change colour to sneak up on wasps.',
  ),
  help: [
    t(
      'Hold to hook the ringed fruit, and let go on the upswing to fly. Lily pads and puffballs bounce you, and the river costs a heart.',
    ),
    t(
      'Camouflage is the trick of this swing: you take the colour and the pattern of the last fruit that you hooked. Wasps that match it doze, and you can eat them. The others sting, so pass a wasp before you hook a new colour.',
    ),
    t(
      'One star is for getting home, one for keeping every heart, and one for beating the par time.',
    ),
  ],
  controls: {
    touch: t('Hold anywhere to hook, and lift to let go.'),
    mouse: t('Hold the button to hook, and release it to let go.'),
    keyboard: t('Hold Space to hook, and release it to let go.'),
  },
  levels: LEVELS.map(({ name }) => name),
  options: {
    chameleon: {
      label: t('Chameleon'),
      default: 'lima',
      choices: [
        { value: 'lima', label: t('Lima'), trait: t('Steady in the air') },
        { value: 'horace', label: t('Horace'), trait: t('A longer tongue'), earnedBy: 'unseen' },
        { value: 'zip', label: t('Zip'), trait: t('Swings faster'), earnedBy: 'big-air' },
      ],
    },
  },
};
