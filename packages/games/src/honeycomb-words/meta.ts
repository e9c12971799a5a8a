import { type Achievements, type Meta, range } from '@playloft/engine/rules';
import { looksNamed } from '../kits/puzzles/feats';
import { t } from './messages';
import { HIVES } from './hives';
import type { Cue, Options } from './rules';

const achievements: Achievements<Cue> = [
  { id: 'first', name: t('First Jar'), description: t('Finish a hive.'), won: true },
  {
    id: 'all-seven',
    name: t('All Seven'),
    description: t('Find a word that uses all seven letters, and finish the hive.'),
    cue: { kind: 'found', usesAll: true },
  },
  {
    id: 'faultless',
    name: t('Royal Jelly'),
    description: t('Earn three stars on level 8 or a later one.'),
    cue: { kind: 'finished', stars: 3 },
    leastLevel: 8,
  },
  {
    id: 'master',
    name: t('Sealed with Wax'),
    description: t('Find every common word on level 12 or a later one.'),
    cue: { kind: 'finished', left: 0 },
    leastLevel: 12,
  },
];

const BLOSSOMS = [t('Clover'), t('Apple blossom'), t('Lavender'), t('Sunflower'), t('Heather')];
const LEVELS_A_BLOSSOM = HIVES.length / BLOSSOMS.length;

export const meta: Meta<Options> = {
  slug: 'honeycomb-words',
  name: t('Honeycomb Words'),
  categories: ['Word'],
  tags: {
    otherNames: ['seven letters', 'pangram', 'anagrams'],
    subjects: ['letters', 'bees', 'animals'],
    kinds: ['spelling', 'daily'],
    players: 1,
    controls: ['tap', 'typing'],
    length: 'medium',
  },
  color: '#e09a12',
  shelf: 640,
  coins: true,
  achievements,
  description: t(
    'Help Mabel the bee fill her jar. Make words from seven letters, always with the middle one, and rise from Grub to Queen.',
  ),
  help: [
    t(
      'Make words of four to ten letters. Each must use the middle letter, and letters may repeat.',
    ),
    t(
      'Longer words give more honey, and one that uses all seven letters gives seven drops more. Every hive has such a word.',
    ),
    t(
      'The number on a cell counts the common words left that begin with its letter. Find them all to seal the cell with wax, for three drops.',
    ),
    t(
      'Ranks are set by common words alone, and a rarer word adds one drop. From your first star, you may finish or go on for more.',
    ),
    t(
      'British and American spellings both count. The words come from SCOWL, by Kevin Atkinson, and from word-list, by Sindre Sorhus.',
    ),
  ],
  controls: {
    touch: t('Tap letters, then Enter. Tap your words to see them all.'),
    mouse: t('Click letters, then Enter.'),
    keyboard: t(
      'Type a word and press Enter. Backspace deletes. The arrow keys and Space work the buttons.',
    ),
  },
  levels: [
    ...BLOSSOMS.flatMap((blossom) => range(LEVELS_A_BLOSSOM).map(() => blossom)),
    t('Wild flowers'),
  ],
  openLevels: true,
  dailyLevel: HIVES.length + 1,
  options: {
    look: looksNamed(t('Bee'), { honey: t('Mabel'), carder: t('Ginger'), banded: t('Bluebell') }),
  },
};
