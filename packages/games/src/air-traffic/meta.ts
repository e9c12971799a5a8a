import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { LEVELS } from './levels';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'air-traffic',
  name: t('Rainbow Runway'),
  categories: ['Casual', 'Puzzle'],
  tags: {
    otherNames: ['air traffic', 'airport control', 'plane landing'],
    subjects: ['planes', 'islands'],
    kinds: ['drawing', 'time management'],
    players: 1,
    controls: ['drag'],
    length: 'quick',
  },
  color: '#1493c9',
  shelf: 100,
  coins: true,
  fairness: { retries: true, steered: true },
  achievements,
  description: t(
    'Draw flight paths for planes, helicopters and airships, and bring them down on four islands. Dodge the storms, or skim their heels for the rainbows that multiply the fare.',
  ),
  help: [
    t(
      'Drag from a craft to the landing place of its own colour and sign. A red ring shows where two craft are about to meet. A collision, a mountain or an empty tank costs a heart, and everyone floats down safely.',
    ),
    t(
      'The rainbows are what set these skies apart. They shine at the heels of storms, and each one that a craft flies through adds its whole fare again.',
    ),
    t(
      'A craft can cut through the edge of a storm, but lightning strikes one that lingers. Landings in quick succession earn a bonus.',
    ),
  ],
  controls: {
    touch: t('Drag a path from a craft to its landing place.'),
    mouse: t('Drag a path from a craft to its landing place.'),
    keyboard: t(
      'Left and Right pick a craft, and Space takes it. Arrows then draw its path, and Space sends it home from there. Backspace lets go.',
    ),
  },
  levels: LEVELS.map(({ name }) => name),
  options: {
    controller: {
      label: t('Controller'),
      default: 'puffin',
      choices: [
        { value: 'puffin', label: t('Skipper'), trait: t('Calm in any weather') },
        {
          value: 'toucan',
          label: t('Rio'),
          trait: t('Rainbows last longer'),
          earnedBy: 'double-rainbow',
        },
        { value: 'owl', label: t('Radar'), trait: t('Lightning holds off'), earnedBy: 'rush-hour' },
        { value: 'pelican', label: t('Admiral'), trait: t('A fourth heart'), earnedBy: 'guardian' },
      ],
    },
  },
};
