import type { Meta } from '@playloft/engine/rules';
import { couchOptions } from '../kits/couch/company';
import { achievements } from './achievements';
import { LEVELS } from './levels';
import { t } from './messages';
import type { Firefly, Options } from './state';

export const NAMES: Record<Firefly, string> = {
  flick: t('Flick'),
  rosa: t('Rosa'),
  dew: t('Dew'),
  moss: t('Moss'),
};

export const meta: Meta<Options> = {
  slug: 'light-trails',
  name: t('Firefly Trails'),
  categories: ['Arcade', 'Action'],
  tags: {
    otherNames: ['light trails', 'curve game', 'light cycles'],
    subjects: ['animals', 'neon'],
    kinds: ['party', 'survival'],
    players: 4,
    controls: ['arrow keys', 'tap'],
    length: 'quick',
  },
  color: '#1c6f8c',
  shelf: 940,
  coins: true,
  fairness: { retries: true },
  keyCaps: ['left', 'right'],
  achievements,
  description: t(
    'Up to four fireflies weave trails of light over a pond at night, and the last one flying wins. Slip through gaps, box in your rivals, and skim a trail to burn your way out.',
  ),
  help: [
    t(
      'You never stop flying. Steer clear of trails, stones, frogs and the banks. Each firefly that falls before you is worth a point.',
    ),
    t(
      'The lantern is what sets this pond apart: fly close beside any trail to fill it. A full lantern burns a hole through the next trail that you hit.',
    ),
    t(
      'Nectar fills your lantern, rain washes old trails away, the moon lets you pass through them, and a gust hurries everyone else.',
    ),
    t('Up to four can play on one device, each with two keys, a gamepad or a part of the screen.'),
  ],
  controls: {
    touch: t('Hold the left or right side to turn. With friends, hold your own two buttons.'),
    mouse: t('Hold the button on the left or right side to turn.'),
    keyboard: t('Left and Right turn. With friends: A and D, the arrows, J and L, F and H.'),
  },
  levels: LEVELS.map(({ name }) => name),
  options: {
    ...couchOptions(),
    firefly: {
      label: t('Firefly'),
      default: 'flick',
      choices: [
        { value: 'flick', label: NAMES.flick, trait: t('Starts partly lit') },
        { value: 'rosa', label: NAMES.rosa, trait: t('Fills faster'), earnedBy: 'close-shave' },
        { value: 'moss', label: NAMES.moss, trait: t('Burns wide holes'), earnedBy: 'trailblazer' },
        { value: 'dew', label: NAMES.dew, trait: t('Leaves long gaps'), earnedBy: 'never-dimmed' },
      ],
    },
  },
};
