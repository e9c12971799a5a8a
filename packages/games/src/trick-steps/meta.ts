import type { Meta } from '@playloft/engine/rules';
import { featsNamed, looksNamed } from '../kits/puzzles/feats';
import { IMPROVISED, LEVELS } from './levels';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'trick-steps',
  name: t('Trapdoor Theatre'),
  categories: ['Puzzle', 'Adventure'],
  tags: {
    otherNames: ['troll platformer', 'trap game', 'trick levels'],
    subjects: ['theatre', 'animals'],
    kinds: ['platformer', 'timing', 'daily'],
    players: 1,
    controls: ['arrow keys'],
    length: 'quick',
  },
  color: '#c8283f',
  shelf: 1100,
  coins: true,
  fairness: { designed: true, retries: true },
  keyCaps: ['left', 'up', 'right'],
  achievements: featsNamed([t('Opening Night'), t('Word Perfect'), t('Top of the Bill')]),
  description: t(
    'All that Motley the mouse has to do is cross the stage. But floors leave, spikes sidestep and the door runs away, in twenty short acts.',
  ),
  help: [
    t(
      'Run and jump to the door with the star. The scenery plays tricks, and a flop starts the act again at once.',
    ),
    t(
      'No trick works twice. Once you have seen one it is chalked on the stage, with a flag where it is sprung and an outline where it ends, and it always plays the same way.',
    ),
    t(
      'Step back, or Backspace, returns her to where she last landed. It is free after a flop, and counts as one in the middle of a try.',
    ),
    t(
      'The first flop is free. Three stars allow no other, and two allow four more. The show closes after 25.',
    ),
    t('Ad Lib is made up afresh from the company’s tricks, and so is the puzzle of the day.'),
  ],
  controls: {
    touch: t('Use the buttons to run and jump.'),
    mouse: t('Hold the button to one side of Motley to run, and above her to jump.'),
    keyboard: t('Left and Right run, and Up or Space jumps.'),
  },
  levels: [...LEVELS.map(({ name }) => name), t('Ad Lib')],
  dailyLevel: IMPROVISED,
  options: {
    look: looksNamed(t('Costume'), {
      motley: t('Motley'),
      emerald: t('Emerald'),
      gold: t('Spangles'),
    }),
  },
};
