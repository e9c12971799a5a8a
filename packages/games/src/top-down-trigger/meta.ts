/** What the catalogue says about Top Down Trigger. */
import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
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
    'Hold a factory, an ice depot, a greenhouse and a furnace against twenty waves of runaway robots. Duck behind the reactors, dash through their fire and build a better blaster after every wave.',
  ),
  help: [
    t(
      'Your blaster fires at the nearest robot in sight, unless you aim for yourself. Reactors stop every shot. Nothing can hurt you during a dash.',
    ),
    t(
      'Crawlers chase, gunners shoot, rammers charge along a red line, hives split, and bulwarks must be shot from the side or behind. Every fifth wave has a boss.',
    ),
    t(
      'Beyond the factory, step off a sniper’s line when it turns white, and keep clear of a puffer as it bursts. Each place pays a larger bonus than the last.',
    ),
    t('Choose an upgrade after each wave. A wave cleared without a scratch scores a bonus.'),
  ],
  controls: {
    touch: t('Drag anywhere to move, and tap Dash. Drag with a second finger to aim.'),
    mouse: t('Drag to move. Once you move by keys, hold the button to aim for yourself.'),
    keyboard: t('Arrows or WASD move, and Space dashes.'),
  },
  options: {
    place: {
      label: t('Place', { context: 'where it is played' }),
      ladder: 'challenge',
      default: 'factory',
      choices: [
        { value: 'factory', label: t('Factory'), trait: t('Where it all began') },
        { value: 'depot', label: t('Ice depot'), trait: t('Snipers, and a slippery floor') },
        { value: 'greenhouse', label: t('Greenhouse'), trait: t('Puffers, and robots that mend') },
        { value: 'furnace', label: t('Furnace'), trait: t('Little cover, and vents of fire') },
      ],
    },
    weapon: {
      label: t('Weapon'),
      default: 'blaster',
      choices: [
        { value: 'blaster', label: t('Blaster'), trait: t('Good at everything') },
        {
          value: 'scatter',
          label: t('Scattergun'),
          trait: t('Four shots, at close range'),
          earnedBy: 'warden-off-duty',
        },
        {
          value: 'stinger',
          label: t('Stinger'),
          trait: t('A stream of light shots'),
          earnedBy: 'flanked',
        },
        {
          value: 'rail',
          label: t('Rail gun'),
          trait: t('Slow, and goes through four'),
          earnedBy: 'not-a-scratch',
        },
      ],
    },
  },
  achievements,
};
