import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'fruit-slicer',
  name: t('Monkey Chop'),
  categories: ['Arcade', 'Casual'],
  tags: {
    otherNames: ['fruit slicer', 'fruit cutter', 'fruit chop'],
    subjects: ['fruit', 'monkey', 'animals'],
    kinds: ['slicing'],
    players: 1,
    controls: ['swipe'],
    length: 'quick',
  },
  color: '#12a89a',
  shelf: 330,
  coins: true,
  fairness: { retries: true, steered: true },
  achievements,
  description: t(
    'Slice the fruit that monkeys toss at their beach festival, then dice the halves before they fall. Mind the firecrackers, or take the calm game.',
  ),
  help: [
    t(
      'Swipe through fruit, with as many fingers as you like. Three or more in one go make a combo. A dropped fruit or a cut firecracker costs a heart.',
    ),
    t(
      'Here the first cut is only half the job: each half can be cut again before it falls, for more than the whole fruit was worth. Dropped halves cost nothing.',
    ),
    t(
      'The festival gets wilder for as long as you last. The calm game lasts a minute and a half, with no firecrackers and no hearts to lose.',
    ),
  ],
  controls: {
    touch: t('Swipe to cut.'),
    mouse: t('Drag to cut.'),
    keyboard: t('The arrow keys fly the blade, which cuts what it meets. Space spins it.'),
  },
  options: {
    mode: {
      label: t('Game'),
      default: 'festival',
      choices: [
        { value: 'festival', label: t('Festival') },
        { value: 'calm', label: t('Calm') },
      ],
    },
    blade: {
      label: t('Blade'),
      default: 'bamboo',
      choices: [
        { value: 'bamboo', label: t('Bamboo'), trait: t('Light and true') },
        { value: 'sun', label: t('Sunbeam'), trait: t('Longer combos'), earnedBy: 'salad' },
        {
          value: 'frost',
          label: t('Icicle'),
          trait: t('Time slows for longer'),
          earnedBy: 'stargazer',
        },
        {
          value: 'cleaver',
          label: t('Cleaver'),
          trait: t('Opens giants sooner'),
          earnedBy: 'giant-killer',
        },
      ],
    },
  },
};
