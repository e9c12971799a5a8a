/** What the catalogue says about Kick Heads. */
import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';
import type { Options } from './tuning';

export const meta: Meta<Options> = {
  slug: 'kick-heads',
  name: t('Kick Heads'),
  categories: ['Sports'],
  tags: {
    otherNames: ['head soccer', 'head ball', 'sports heads', 'big head football'],
    subjects: ['football', 'ball'],
    kinds: ['physics', 'jumping'],
    players: 2,
    controls: ['arrow keys'],
    length: 'quick',
  },
  color: '#2456d6',
  shelf: 1620,
  coins: true,
  fairness: { retries: true },
  description: t(
    'One against one, with very large heads. Run, jump, kick and nod your way through five cups, or settle it with a friend on one keyboard.',
  ),
  help: [
    t(
      'Score in the right-hand goal and guard the left. A match lasts 45 seconds, unless you choose a longer one. If it is level, the next goal within half a minute wins; without one, you are out.',
    ),
    t(
      'A cup is three matches, each with a different ball. The ball flies slowly in the Playground Cup, and each harder cup is worth more.',
    ),
    t(
      'Send the ball through a floating prize to grow a giant head, freeze your rival, set your boots alight or board up your goal.',
    ),
  ],
  controls: {
    touch: t('Hold the arrows to run. Tap Jump and Kick.'),
    mouse: t('Hold the button to run to the pointer and kick. Point high to jump.'),
    keyboard: t(
      'Left and Right run, Up jumps, and Down or Space kicks. Two players take WASD and the arrows.',
    ),
  },
  keyCaps: ['left', 'right', 'up', 'space'],
  options: {
    cup: {
      label: t('Play for'),
      ladder: 'cup',
      default: 'playground',
      choices: [
        { value: 'playground', label: t('Playground Cup') },
        { value: 'bronze', label: t('Bronze Cup') },
        { value: 'silver', label: t('Silver Cup') },
        { value: 'gold', label: t('Gold Cup') },
        { value: 'legends', label: t('Legends’ Cup') },
        { value: 'friend', label: t('Two players'), local: true },
      ],
    },
    hero: {
      label: t('Player'),
      default: 'rio',
      choices: [
        { value: 'rio', label: t('Rio'), trait: t('Good at everything') },
        {
          value: 'juno',
          label: t('Juno'),
          trait: t('Quick, with a soft kick'),
          earnedBy: 'silverware',
        },
        { value: 'hops', label: t('Hops'), trait: t('Jumps highest'), earnedBy: 'prize-collector' },
        {
          value: 'boomer',
          label: t('Boomer'),
          trait: t('Slow, with a fierce kick'),
          earnedBy: 'goal-machine',
        },
        {
          value: 'moose',
          label: t('Moose'),
          trait: t('Slow, with a huge head'),
          earnedBy: 'big-head',
        },
      ],
    },
    length: {
      label: t('Match length'),
      default: 'short',
      choices: [
        { value: 'short', label: t('45 seconds') },
        { value: 'medium', label: t('90 seconds') },
        { value: 'long', label: t('3 minutes') },
      ],
    },
  },
  achievements,
};
