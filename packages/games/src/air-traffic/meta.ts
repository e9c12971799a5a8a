import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'air-traffic',
  name: t('Scenic Skies'),
  categories: ['Casual', 'Puzzle'],
  tags: {
    otherNames: ['air traffic control', 'airport', 'plane landing'],
    subjects: ['planes', 'island'],
    kinds: ['endless', 'line drawing', 'management'],
    players: 1,
    controls: ['drag'],
    length: 'medium',
  },
  color: '#18b0c8',
  shelf: 1090,
  coins: true,
  fairness: { retries: true, steered: true },
  achievements,
  description: t(
    'Draw flight paths for planes, helicopters and airships over a holiday island. Keep them apart, steer round the storms, and take the tourists past the whale.',
  ),
  help: [
    t(
      'Draw a path from each aircraft to the field of its own colour and shape. Three collisions end the shift, and everyone gets out by parachute.',
    ),
    t(
      'These passengers are tourists, so the shortest way is not the best. A bubble shows the sight that they want: fly past it before landing, and the fare is tripled.',
    ),
    t('A storm tears up the path of whatever flies into it. You may draw a new path at any time.'),
    t(
      'A flight with a stopwatch is late. Land it before the hand runs down, and it pays five fares.',
    ),
  ],
  controls: {
    touch: t('Drag from an aircraft. Several fingers can draw at once.'),
    mouse: t('Drag from an aircraft.'),
    keyboard: t(
      'Up and Down choose an aircraft, Left and Right turn it, and Space sends it to land. Backspace sends it by way of its sight.',
    ),
  },
  options: {
    island: {
      label: t('Island'),
      default: 'palm',
      choices: [
        { value: 'palm', label: t('Palm Cay'), trait: t('Room to spare') },
        {
          value: 'maple',
          label: t('Maple Isle'),
          trait: t('Fields far apart'),
          earnedBy: 'scenic-route',
        },
        { value: 'frost', label: t('Frost Bay'), trait: t('Round a lagoon'), earnedBy: 'gasbag' },
        {
          value: 'ember',
          label: t('Ember Rock'),
          trait: t('Crossed runways'),
          earnedBy: 'rush-hour',
        },
      ],
    },
  },
};
