import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';

export type Options = {
  opponent: 'easy' | 'medium' | 'hard' | 'friend';
  players: 'singles' | 'doubles';
};

export const meta: Meta<Options> = {
  slug: 'carrom',
  name: t('Carrom'),
  categories: ['Board', 'Sports'],
  tags: {
    otherNames: ['karrom', 'carom', 'finger billiards', 'disc pool', 'कैरम'],
    subjects: ['pool'],
    kinds: ['physics', 'aiming', 'classic', 'turn-based'],
    players: 2,
    controls: ['drag'],
    length: 'medium',
  },
  color: '#a3203f',
  shelf: 1640,
  coins: true,
  seats: { least: 2, most: 2, options: [] },
  fairness: { retries: true },
  description: t(
    'Slide the striker, pull back and flick. Pocket your nine pieces and cover the red queen before your rival does, against three opponents or a friend.',
  ),
  help: [
    t(
      'The first player has the white pieces. Place the striker on your base line and flick it. Pocket one of your own pieces and you strike again. The first to clear all nine wins.',
    ),
    t(
      'The red queen must go down before anyone finishes. You may pocket her once you have pocketed a piece, and must cover her with one of yours in the same strike or the next. Otherwise she comes back, and so does a last piece that went down too early.',
    ),
    t(
      'Pocketing the striker is a foul: your pieces from that strike come back, and one more as a penalty. If you have none down yet, you owe it.',
    ),
    t(
      'In doubles your partner sits opposite and plays your colour, and the turn passes to the right.',
    ),
  ],
  controls: {
    touch: t(
      'Drag the slider to place the striker. Pull back from anywhere on the board and let go.',
    ),
    mouse: t(
      'Drag the slider to place the striker. Pull back from anywhere on the board and let go.',
    ),
    keyboard: t(
      'Q and E place the striker. Left and Right aim (Shift for fine aim), Up and Down set the power, and Space flicks.',
    ),
  },
  options: {
    players: {
      label: t('Game'),
      default: 'singles',
      choices: [
        { value: 'singles', label: t('Singles') },
        { value: 'doubles', label: t('Doubles') },
      ],
    },
    opponent: {
      label: t('Opponent'),
      ladder: 'rival',
      default: 'easy',
      choices: [
        { value: 'easy', label: t('Easy') },
        { value: 'medium', label: t('Medium') },
        { value: 'hard', label: t('Hard') },
        { value: 'friend', label: t('Two players'), local: true },
      ],
    },
  },
  achievements,
};
