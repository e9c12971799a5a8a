/** What the catalogue says about Top Down Trigger. */
import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';

export const meta: Meta = {
  slug: 'top-down-trigger',
  name: t('Top Down Trigger'),
  categories: ['Action'],
  tags: {
    otherNames: ['twin-stick shooter', 'arena shooter'],
    subjects: ['robot'],
    kinds: ['shooting', 'survival', 'fighting'],
    players: 1,
    controls: ['arrow keys'],
    length: 'medium',
  },
  color: '#d8322f',
  shelf: 1710,
  coins: true,
  fairness: { retries: true, steered: true },
  description: t(
    'Hold a factory floor against twenty waves of runaway robots. Duck behind the reactors, dash through their fire and build a better blaster after every wave.',
  ),
  help: [
    t(
      'Your blaster fires at the nearest robot in sight, so your job is to move. Reactors stop every shot. Nothing can hurt you during a dash.',
    ),
    t(
      'Crawlers chase, gunners shoot, rammers charge along a red line, hives split, and bulwarks must be shot from the side or behind. Every fifth wave has a boss.',
    ),
    t('Choose an upgrade after each wave. A wave cleared without a scratch scores a bonus.'),
  ],
  controls: {
    touch: t('Drag anywhere to move, and tap Dash.'),
    mouse: t('Drag to move. Once you move by keys, hold the button to aim for yourself.'),
    keyboard: t('Arrows or WASD move, and Space dashes.'),
  },
  options: {},
  achievements,
};
