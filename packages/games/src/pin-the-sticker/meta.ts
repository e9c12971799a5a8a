import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';
import { SCENE_NAMES, type SceneName } from './scenes';

const TITLES: Record<SceneName, string> = {
  garden: t('Garden'),
  farm: t('Farm'),
  'under-the-sea': t('Under the Sea'),
  town: t('Town'),
  jungle: t('Jungle'),
  'snow-day': t('Snow Day'),
  space: t('Space', { context: 'outer space' }),
  party: t('Party'),
  seaside: t('Seaside'),
  pond: t('Duck Pond'),
  camp: t('Camping'),
  harbour: t('Harbour'),
  orchard: t('Autumn Orchard'),
  desert: t('Desert'),
  sky: t('Up in the Sky'),
  fair: t('Fun Fair'),
  island: t('Treasure Island'),
  dream: t('Bedtime'),
  north: t('North Pole'),
  alien: t('Alien Picnic'),
};

export const meta: Meta = {
  slug: 'pin-the-sticker',
  name: t('Pin the Sticker'),
  categories: ['Kids Games', 'Art&Design'],
  tags: {
    otherNames: ['sticker book', 'shadow match', 'shape sorter'],
    subjects: ['sticker', 'animal'],
    kinds: ['preschool', 'matching', 'decorating', 'relaxing'],
    players: 1,
    controls: ['drag'],
    length: 'quick',
  },
  color: '#ffb3d1',
  shelf: 1670,
  coins: false,
  description: t(
    'Match smiling stickers to their shadows in twenty pictures, then decorate each one however you like. Made for small hands, with no reading, no clock and no way to lose.',
  ),
  help: [
    t(
      'Move each sticker onto the shadow of the same shape. A sticker in the wrong place just hops back, and a hand shows the way to anyone who is stuck.',
    ),
    t(
      'Once the picture is whole, add as many as forty more stickers wherever you like. Move them about, or drag them back to the tray. The green tick finishes the picture.',
    ),
  ],
  controls: {
    touch: t('Drag a sticker, or tap it and then tap its place.'),
    mouse: t('Drag a sticker, or click it and then click its place.'),
    keyboard: t('Arrows and Enter pick a sticker, and then its place. Backspace puts it back.'),
  },
  levels: SCENE_NAMES.map((scene) => TITLES[scene]),
  options: {},
  achievements,
};
