import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'claw-miner',
  name: t('Armadillo Dig'),
  categories: ['Casual'],
  tags: {
    otherNames: ['claw miner', 'gold claw', 'gold digger'],
    subjects: ['mining', 'gold', 'dinosaur'],
    kinds: ['timing', 'upgrades'],
    players: 1,
    controls: ['one button', 'tap'],
    length: 'medium',
  },
  color: '#d9822b',
  shelf: 920,
  coins: true,
  fairness: { retries: true },
  achievements,
  description: t(
    'Swing an armadillo’s claw at gold, gems and dinosaur bones, and make the rent before the sun sets. Bank it off a wall, and the find is worth double.',
  ),
  help: [
    t(
      'Drop the claw as it swings. Heavy things come up slowly, so weigh what they are worth. Each dig lasts 40 seconds, and its rent is higher than the last.',
    ),
    t(
      'This claw bounces. Bank it off a timber wall to reach behind rocks, and whatever it grabs then is worth double.',
    ),
    t(
      'Three bones from one dig make a skeleton, and a fortune. Dynamite gets rid of a load, and a powder keg of all that lies near it. What is left after the rent buys gear.',
    ),
  ],
  controls: {
    touch: t('Tap to drop the claw. The red button throws dynamite.'),
    mouse: t('Click to drop the claw. The red button throws dynamite.'),
    keyboard: t('Space drops the claw, and Up throws dynamite.'),
  },
  options: {
    digger: {
      label: t('Digger'),
      default: 'sandy',
      choices: [
        { value: 'sandy', label: t('Sandy'), trait: t('An honest digger') },
        { value: 'flint', label: t('Flint'), trait: t('Hauls faster'), earnedBy: 'heavy' },
        { value: 'opal', label: t('Opal'), trait: t('Gems fetch more'), earnedBy: 'trick-shot' },
        {
          value: 'rex',
          label: t('Doctor Rex'),
          trait: t('Skeletons fetch more'),
          earnedBy: 'skeleton',
        },
      ],
    },
  },
};
