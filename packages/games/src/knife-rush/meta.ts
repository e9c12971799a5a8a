import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';
import type { Options } from './rules';

export const meta: Meta<Options> = {
  slug: 'knife-rush',
  name: t('Knife Rush'),
  categories: ['Arcade'],
  tags: {
    otherNames: ['knife hit', 'knife throwing', 'darts'],
    subjects: ['knife', 'fairground'],
    kinds: ['throwing', 'reflex'],
    players: 1,
    controls: ['one button'],
    length: 'quick',
  },
  color: '#8a1538',
  shelf: 1440,
  coins: true,
  fairness: { retries: true },
  description: t(
    'Step into the big top and stick every knife into the spinning target. Slice apples, dodge armour and bring down four bosses.',
  ),
  help: [
    t(
      'Stick all your knives into the target to break it. Hitting another knife or an iron plate costs one of your three hearts, and so does waiting twenty seconds.',
    ),
    t(
      'Throw quickly to build a rush, worth up to five times the points. Apples pay extra. Every fifth target is a boss, which gives a heart back.',
    ),
  ],
  controls: {
    touch: t('Tap anywhere to throw.'),
    mouse: t('Click anywhere to throw.'),
    keyboard: t('Space or Up throws.'),
  },
  options: {
    act: {
      label: t('Mode'),
      default: 'show',
      choices: [
        { value: 'show', label: t('The whole show') },
        { value: 'bosses', label: t('Bosses only') },
      ],
    },
    blade: {
      label: t('Knife'),
      default: 'dagger',
      choices: [
        { value: 'dagger', label: t('Dagger') },
        { value: 'cleaver', label: t('Cheese knife'), earnedBy: 'big-cheese' },
        { value: 'carrot', label: t('Carrot'), earnedBy: 'william-tell' },
        { value: 'kris', label: t('Flame blade'), earnedBy: 'ringmaster' },
      ],
    },
  },
  achievements,
};
