import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'far-flinger',
  name: t('Moo to the Moon'),
  categories: ['Casual', 'Arcade'],
  tags: {
    otherNames: ['launch game', 'distance game', 'cow toss'],
    subjects: ['animals', 'farm'],
    kinds: ['upgrades', 'flying'],
    players: 1,
    controls: ['one button'],
    length: 'medium',
  },
  color: '#3f8fe8',
  shelf: 730,
  coins: true,
  fairness: { retries: true },
  achievements,
  description: t(
    'Fling Buttercup the cow from a giant spoon, then glide and bounce for distance. Spend each day’s takings at the cat’s stall, and reach the moon in sixteen days.',
  ),
  help: [
    t(
      'Hold to bend the spoon, and let go when the gauge is full. In the air, hold to glide while your breath lasts. Press just before you land to kick off the ground.',
    ),
    t(
      'No flight is wasted here: wherever you stop, you pitch a camp with a trampoline, and it throws you onward on every later day.',
    ),
    t(
      'Hay, sheep, balloons and geese help, and mud and storms do not. Distance and stars pay for gear. The sooner you reach the moon, 1,000 metres off, the more you score.',
    ),
  ],
  controls: {
    touch: t('Hold anywhere to wind up and to glide. Tap the bottle for a boost.'),
    mouse: t('Hold the button to wind up and to glide. Click the bottle for a boost.'),
    keyboard: t(
      'Hold Space to wind up and to glide, and press Up for a boost. The arrows and Space work the stall.',
    ),
  },
  options: {
    cow: {
      label: t('Cow'),
      default: 'buttercup',
      choices: [
        { value: 'buttercup', label: t('Buttercup'), trait: t('Dreams of the moon') },
        {
          value: 'morag',
          label: t('Morag'),
          trait: t('Bends the spoon further'),
          earnedBy: 'high-kicker',
        },
        {
          value: 'bluebell',
          label: t('Bluebell'),
          trait: t('Glides for longer'),
          earnedBy: 'over-the-moon',
        },
      ],
    },
  },
};
