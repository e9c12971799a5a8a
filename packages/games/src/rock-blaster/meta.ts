import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { LEVELS } from './levels';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'rock-blaster',
  name: t('Popcorn Comets'),
  categories: ['Action', 'Arcade'],
  tags: {
    otherNames: ['space rocks', 'rock shooter', 'meteor shooter'],
    subjects: ['space', 'food'],
    kinds: ['shooting', 'flying'],
    players: 1,
    controls: ['arrow keys', 'drag'],
    length: 'quick',
  },
  color: '#8a4fd8',
  shelf: 1070,
  coins: true,
  fairness: { retries: true, steered: true, idleCanWin: true },
  keyCaps: ['left', 'up', 'right', 'space'],
  achievements,
  description: t(
    'Turn, thrust and shoot as Nibs the hamster, among splitting rocks, mines and flying crockery. Every rock hides a kernel, and your engine is hot enough to pop it.',
  ),
  help: [
    t(
      'Clear every wave of a sector. Rocks split when they are shot, and space wraps round at its edges.',
    ),
    t(
      'Your exhaust is the other half of this game. The smallest rocks leave kernels, which only the flame can pop, so fly through them with the engine on. It burns foes too, for three times the points.',
    ),
    t(
      'Quick pops make a chain, and every eighth butters your gun into a triple shot. Stars are for clearing the sector, for losing no more than one heart, and for popping half of the kernels.',
    ),
  ],
  controls: {
    touch: t('Drag anywhere to turn and fire, and drag further to thrust.'),
    mouse: t('Hold the button to fire at the pointer, and hold it far from the pod to thrust.'),
    keyboard: t('Left and Right turn, Up thrusts, and Space fires.'),
  },
  levels: LEVELS.map(({ name }) => name),
  options: {
    pod: {
      label: t('Pod'),
      default: 'kettle',
      choices: [
        { value: 'kettle', label: t('Kettle'), trait: t('Good at both ends') },
        { value: 'wok', label: t('Wok'), trait: t('A longer flame'), earnedBy: 'rolling-boil' },
        { value: 'skillet', label: t('Skillet'), trait: t('A faster gun'), earnedBy: 'teapot' },
      ],
    },
  },
};
