import { type Achievements, type Meta, range } from '@playloft/engine/rules';
import { looksNamed } from '../kits/puzzles/feats';
import { LESSONS, LEVEL_COUNT, paceOf } from './courses';
import { t } from './messages';
import type { Cue, Options } from './rules';

const achievements: Achievements<Cue> = [
  {
    id: 'first',
    name: t('Out of the Egg'),
    description: t('Beat a rival to the line.'),
    won: true,
  },
  {
    id: 'faultless',
    name: t('Not a Feather Ruffled'),
    description: t('Finish level 8 or a later one with no wrong key.'),
    cue: { kind: 'finished', misses: 0 },
    leastLevel: 8,
  },
  {
    id: 'master',
    name: t('Head of the Flock'),
    description: t('Come first on level 16 or a later one.'),
    cue: { kind: 'finished', place: 1 },
    leastLevel: 16,
  },
  {
    id: 'seventy',
    name: t('Dust Devil'),
    description: t('Finish a race at 70 words a minute.'),
    cue: { kind: 'finished', speed: { atLeast: 70 } },
    leastLevel: 11,
  },
];

export const meta: Meta<Options> = {
  slug: 'typing-race',
  name: t('Ostrich Typing Derby'),
  categories: ['Word', 'Racing'],
  tags: {
    otherNames: ['typing race', 'typing test', 'touch typing', 'learn to type'],
    subjects: ['animal', 'words'],
    kinds: ['typing', 'learning', 'daily'],
    players: 1,
    controls: ['typing'],
    length: 'quick',
  },
  color: '#ef8a2b',
  shelf: 1190,
  coins: true,
  fairness: { retries: true },
  achievements,
  description: t(
    'Every right key is a stride for your ostrich. Learn the keyboard in ten lessons, then race at up to 76 words a minute.',
  ),
  help: [
    t(
      'Type the words, and beat at least one rival to the line. The race starts with your first key. A wrong key is a stumble, and needs no rubbing out.',
    ),
    t(
      'Four faultless words in a row kick up dust, which slows your rivals until you next stumble. Each finger has a colour on the keyboard, and the keys that you miss get a red dot.',
    ),
    t(
      'Backspace straight after a wrong key takes the stumble back, and saves your dust. The miss still counts against your accuracy.',
    ),
    t(
      'Any keyboard works. Choose yours under Levels, so that the lessons start from its home row. The words are in English, and a word counts as five keys.',
    ),
  ],
  controls: {
    touch: t('Tap the keys.'),
    mouse: t('Click the keys.'),
    keyboard: t('Type the letters and the spaces. Escape pauses.'),
  },
  levels: range(LEVEL_COUNT).map((index) =>
    index < LESSONS.length
      ? t('Lesson {number}', { number: index + 1 })
      : t('{pace} words a minute', { pace: paceOf(index + 1) }),
  ),
  openLevels: true,
  dailyLevel: 13,
  options: {
    layout: {
      label: t('Keyboard'),
      default: 'qwerty',
      choices: [
        { value: 'qwerty', label: t('QWERTY') },
        { value: 'azerty', label: t('AZERTY') },
        { value: 'qwertz', label: t('QWERTZ') },
        { value: 'dvorak', label: t('Dvorak') },
        { value: 'colemak', label: t('Colemak') },
      ],
    },
    look: looksNamed(t('Ostrich'), { plum: t('Olive'), rose: t('Flounce'), gold: t('Nugget') }),
  },
};
