import type { Meta } from '@playloft/engine/rules';

export type Options = { opponent: 'rookie' | 'regular' | 'pro' | 'friend' };

export const meta: Meta<Options> = {
  slug: '8ball-pool-pro',
  name: '8 Ball Pool Pro',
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
  seats: { least: 2, most: 2 },
  fairness: { retries: true },
  description:
    'Break, pick solids or stripes, and sink the 8 last. Real spin, cushions and pocket jaws, against three rivals or a friend beside you.',
  help: [
    'The first ball potted after the break gives you solids or stripes. Pot one of yours and you shoot again. Clear all seven, then pot the 8 to win.',
    'It is a foul to pot the cue ball, to hit a wrong ball first, or to send nothing to a cushion or pocket after contact. Your rival may then put the cue ball anywhere.',
    'Potting the 8 early, or with a foul, loses the game. On the break it is put back.',
    'Strike high to follow through, low to draw back, and to one side to bend the bounce off a cushion. Long runs, and stronger rivals, are worth more.',
  ],
  controls: {
    touch:
      'Tap or drag the table to aim, and roll the wheel for fine aim. Pull the power bar down and let go. Tap the small cue ball for spin.',
    mouse: 'Point to aim, then press, pull back and let go. Click the small cue ball for spin.',
    keyboard:
      'Left and Right aim (Shift for fine aim), Up and Down set the power and Space shoots. I, J, K and L add spin. With ball in hand, Backspace lets the arrows move it.',
  },
  options: {
    opponent: {
      label: 'Opponent',
      ladder: 'rival',
      default: 'rookie',
      choices: [
        { value: 'rookie', label: 'Rookie' },
        { value: 'regular', label: 'Regular' },
        { value: 'pro', label: 'Pro' },
        { value: 'friend', label: 'Two players', local: true },
      ],
    },
  },
};
