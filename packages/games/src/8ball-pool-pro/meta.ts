import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';

export type Options = {
  opponent: 'rookie' | 'regular' | 'pro' | 'friend';
  cloth: 'teal' | 'green' | 'claret' | 'midnight';
};

export const meta: Meta<Options> = {
  slug: '8ball-pool-pro',
  name: t('8 Ball Pool Pro'),
  categories: ['Sports'],
  tags: {
    otherNames: ['billiards', 'snooker', 'eight ball', 'cue sports'],
    subjects: ['pool', 'ball'],
    kinds: ['physics', 'aiming', 'turn-based'],
    players: 2,
    controls: ['drag'],
    length: 'medium',
  },
  color: '#0b7f8f',
  shelf: 40,
  coins: true,
  seats: { least: 2, most: 2, options: [] },
  fairness: { retries: true },
  description: t(
    'Break, pick solids or stripes, and sink the 8 last. Real spin, cushions and pocket jaws, against three rivals or a friend beside you.',
  ),
  help: [
    t(
      'The first ball potted after the break gives you solids or stripes. Pot one of yours and you shoot again. Clear all seven, then pot the 8 to win.',
    ),
    t(
      'It is a foul to pot the cue ball, to hit a wrong ball first, or to send nothing to a cushion or pocket after contact. Your rival may then put the cue ball anywhere.',
    ),
    t('Potting the 8 early, or with a foul, loses the game. On the break it is put back.'),
    t(
      'Strike high to follow through, low to draw back, and to one side to bend the bounce off a cushion. Long runs, and stronger rivals, are worth more.',
    ),
  ],
  controls: {
    touch: t(
      'Tap or drag the table to aim, and roll the wheel for fine aim. Pull the power bar down and let go. Tap the small cue ball for spin. Pinch, or tap the magnifier, to see the whole table.',
    ),
    mouse: t('Point to aim, then press, pull back and let go. Click the small cue ball for spin.'),
    keyboard: t(
      'Left and Right aim (Shift for fine aim), Up and Down set the power and Space shoots. I, J, K and L add spin. With ball in hand, Backspace lets the arrows move it.',
    ),
  },
  options: {
    opponent: {
      label: t('Opponent'),
      ladder: 'rival',
      default: 'rookie',
      choices: [
        { value: 'rookie', label: t('Rookie') },
        { value: 'regular', label: t('Regular') },
        { value: 'pro', label: t('Pro') },
        { value: 'friend', label: t('Two players'), local: true },
      ],
    },
    cloth: {
      label: t('Cloth'),
      default: 'teal',
      choices: [
        { value: 'teal', label: t('Teal') },
        { value: 'green', label: t('Club green'), earnedBy: 'eight-down' },
        { value: 'claret', label: t('Claret'), earnedBy: 'gentle-hands' },
        { value: 'midnight', label: t('Midnight blue'), earnedBy: 'tiger-tamer' },
      ],
    },
  },
  achievements,
};
