import { at, type Meta, range } from '@playloft/engine/rules';
import { featsNamed, looksNamed } from '../kits/puzzles/feats';
import { t } from './messages';
import { huntOf, LEVELS, PLACES } from './scene';
import type { Hunt, Options } from './state';

const PLACE_NAMES = [
  t('Attic'),
  t('Toy Shop'),
  t('Kitchen'),
  t('Potting Shed'),
  t('Shipwreck'),
  t('Tree House'),
  t('Bazaar'),
  t('Wizard’s Tower'),
  t('Ice Cabin'),
  t('Moon Base'),
];
const HUNT_NAMES: Record<Hunt, string> = {
  pictures: t('pictures'),
  words: t('words'),
  shadows: t('shadows'),
  topsy: t('topsy-turvy'),
  dark: t('in the dark'),
  scraps: t('scraps'),
  riddles: t('riddles'),
  tiny: t('shrunk'),
  memory: t('from memory'),
  faded: t('faded'),
  single: t('one at a time'),
};

export const meta: Meta<Options> = {
  slug: 'hidden-objects',
  name: t('Magpie’s Muddle'),
  categories: ['Puzzle', 'Adventure'],
  tags: {
    otherNames: ['hidden objects', 'seek and find', 'find it'],
    subjects: ['house', 'treasure'],
    kinds: ['searching', 'relaxing'],
    players: 1,
    controls: ['tap', 'drag'],
    length: 'medium',
  },
  color: '#7a55c9',
  shelf: 840,
  coins: true,
  achievements: featsNamed([
    t('Sharp Eyes'),
    t('Not a Feather Ruffled'),
    t('Head of Lost Property'),
  ]),
  description: t(
    'The magpie has filled ten houses with everybody’s things. Find what is on the list, by picture, by word, by shadow, by lamplight and by riddle. She moves it all each time.',
  ),
  help: [
    t(
      'Tap the things on the list. A number beside one says how many are left, in any colour. More join the list as you cross them off.',
    ),
    t(
      'Drag to look round, and pinch or use the buttons to zoom. Finds within five seconds of each other are worth more.',
    ),
    t(
      'A wrong tap costs points, and tells you what that thing is called. After 25 of them, or 20 minutes, the magpie wins.',
    ),
  ],
  controls: {
    touch: t('Tap a thing. Drag to look round, and pinch to zoom.'),
    mouse: t('Click a thing. Drag to look round, and scroll to zoom.'),
    keyboard: t(
      'The arrows move the magnifier, and Space picks what is under it. Plus and minus zoom.',
    ),
  },
  levels: range(LEVELS).map((index) =>
    t('{place}: {hunt}', {
      place: at(PLACE_NAMES, index % PLACES),
      hunt: HUNT_NAMES[huntOf(index + 1)],
    }),
  ),
  dailyLevel: 10,
  options: {
    lens: looksNamed(t('Magnifier'), { brass: t('Brass'), jade: t('Jade'), ruby: t('Ruby') }),
  },
};
