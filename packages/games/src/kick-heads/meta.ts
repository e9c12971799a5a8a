/** What the catalogue says about Kick Heads. */
import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';

export const meta: Meta = {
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
    'One against one, with very large heads. Run, jump, kick and nod your way through three cups, or settle it with a friend on one keyboard.',
  ),
  help: [
    t(
      'Score in the right-hand goal and guard the left. A match lasts 45 seconds. If it is level, the next goal within half a minute wins; without one, you are out.',
    ),
    t(
      'A cup is three matches, each with a different ball. The Silver Cup is worth double, and the Gold Cup triple.',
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
      default: 'bronze',
      choices: [
        { value: 'bronze', label: t('Bronze Cup') },
        { value: 'silver', label: t('Silver Cup') },
        { value: 'gold', label: t('Gold Cup') },
        { value: 'friend', label: t('Two players'), local: true },
      ],
    },
  },
  achievements,
};
