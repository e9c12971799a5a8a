import type { Achievements, Meta } from '@playloft/engine/rules';
import { BAR_HELP, KEYBOARD_HELP, PLAYROOM } from '../kits/playroom/meta';
import { FIRST_DIGIT, FIRST_PATTERN } from './glyphs';
import { t } from './messages';
import type { Cue } from './rules';

const achievements: Achievements<Cue> = [
  {
    id: 'first',
    name: t('First Letter'),
    description: t('Write a letter.'),
    cue: { kind: 'written' },
  },
  {
    id: 'digit',
    name: t('Count On Me'),
    description: t('Write a digit.'),
    cue: { kind: 'written', glyph: { atLeast: FIRST_DIGIT, atMost: FIRST_PATTERN - 1 } },
  },
  {
    id: 'capitals',
    name: t('A to Z'),
    description: t('Write all the capitals.'),
    cue: { kind: 'written', capitals: 26 },
  },
  {
    id: 'all',
    name: t('Full Garden'),
    description: t('Write every letter, digit and pattern.'),
    cue: { kind: 'written', all: 72 },
  },
];

export const meta: Meta = {
  ...PLAYROOM,
  slug: 'letter-tracing',
  name: t('Ladybird Letters'),
  categories: ['Kids Games', 'Word'],
  tags: {
    otherNames: ['letter tracing', 'alphabet', 'abc', 'handwriting', 'ladybug'],
    subjects: ['words', 'numbers', 'animal'],
    kinds: ['learning'],
    players: 1,
    controls: ['drag'],
    length: 'quick',
  },
  color: '#4fb84a',
  shelf: 1330,
  achievements,
  description: t(
    'Lead Dot the ladybird along each letter and digit, a stroke at a time. Out of every one jumps a picture.',
  ),
  help: [
    t(
      'Slide Dot along the path, the way that the arrows point. If you slip off, she waits. She leaves a rainbow, flowers, candy stripes or stars, and the finished letter turns into something that begins with it, in English.',
    ),
    t(
      'There are capitals, small letters, digits, and waves and shapes for the youngest. The purple button goes from each kind to the next.',
    ),
    BAR_HELP,
  ],
  controls: {
    touch: t('Slide a finger along the path.'),
    mouse: t('Drag along the path.'),
    keyboard: KEYBOARD_HELP,
  },
};
