import { at, type Meta, range } from '@playloft/engine/rules';
import { featsNamed, looksNamed } from '../kits/puzzles/feats';
import { t } from './messages';
import { ROOMS, VISITS } from './plans';
import type { Options } from './state';

const ROOM_NAMES = [
  t('Nursery'),
  t('Pantry'),
  t('Library'),
  t('Captain’s Cabin'),
  t('Workshop'),
  t('Ice Cellar'),
  t('Tomb'),
  t('Observatory'),
];
const VISIT_NAMES = [t('morning'), t('evening'), t('midnight'), t('dawn'), t('in a storm')];

export const meta: Meta<Options> = {
  slug: 'escape-rooms',
  name: t('Hotel Padlock'),
  categories: ['Adventure', 'Puzzle'],
  tags: {
    otherNames: ['escape room', 'escape rooms', 'point and click'],
    subjects: ['house', 'key', 'mystery'],
    kinds: ['logic', 'searching'],
    players: 1,
    controls: ['tap'],
    length: 'medium',
  },
  color: '#a8456f',
  shelf: 870,
  coins: true,
  achievements: featsNamed([t('Checked Out'), t('Light Fingers'), t('Night Porter')]),
  description: t(
    'Every room of this hotel locks behind you. Read the walls, crack the boxes and find the gems that open the door. The codes change each time, so no walkthrough can help.',
  ),
  help: [
    t(
      'The door wants gems, and the gems are in the boxes. Tap a box to look at its lock, and a picture to look closer.',
    ),
    t(
      'A lock with dials has a clue somewhere on the walls, with the same seal. Other locks want a tool: pick it from your bag, and tap the box.',
    ),
    t(
      'Ask for a hint once to be shown where to look, twice to learn how, and a third time for the answer. A wrong code costs points, and thirty end the visit.',
    ),
  ],
  controls: {
    touch: t('Tap things. The arrows turn you round the room.'),
    mouse: t('Click things. The arrows turn you round the room.'),
    keyboard: t('The arrows move between things, and Space uses one.'),
  },
  levels: range(ROOMS * VISITS).map((index) =>
    t('{room}, {time}', {
      room: at(ROOM_NAMES, index % ROOMS),
      time: at(VISIT_NAMES, Math.floor(index / ROOMS)),
    }),
  ),
  dailyLevel: 13,
  options: {
    pet: looksNamed(t('Porter'), {
      fox: t('Mr Reynard'),
      owl: t('Mrs Tawny'),
      tiger: t('The Colonel'),
    }),
  },
};
