import type { Achievements, Meta } from '@playloft/engine/rules';
import { BAR_HELP, KEYBOARD_HELP, PLAYROOM } from '../kits/playroom/meta';
import { t } from './messages';
import type { Cue } from './rules';

const achievements: Achievements<Cue> = [
  {
    id: 'first',
    name: t('Who Is It?'),
    description: t('Finish a picture.'),
    cue: { kind: 'finished' },
  },
  {
    id: 'fives',
    name: t('High Five'),
    description: t('Finish a picture by fives.'),
    cue: { kind: 'finished', counting: 'fives' },
  },
  {
    id: 'letters',
    name: t('Easy as ABC'),
    description: t('Finish a picture by letters.'),
    cue: { kind: 'finished', counting: 'letters' },
  },
  {
    id: 'all',
    name: t('Stargazer'),
    description: t('Finish all thirty pictures.'),
    cue: { kind: 'finished', pictures: 30 },
  },
];

export const meta: Meta = {
  ...PLAYROOM,
  slug: 'dot-to-dot',
  name: t('Starry Dot-to-Dot'),
  categories: ['Kids Games', 'Maths'],
  tags: {
    otherNames: ['dot to dot', 'join the dots', 'connect the numbers', 'counting'],
    subjects: ['animal', 'numbers'],
    kinds: ['learning'],
    players: 1,
    controls: ['tap', 'drag'],
    length: 'quick',
  },
  color: '#4a3fb0',
  shelf: 1300,
  achievements,
  description: t(
    'Join the stars in order, and a little comet traces somebody hiding in the night sky. Thirty pictures, by ones, twos, fives or letters.',
  ),
  help: [
    t(
      'Touch the stars in order, or slide from each to the next. The comet curves round the hidden picture, and when it gets home the sun comes up on who it was. If you wait, the next star twinkles.',
    ),
    t('The five white buttons count by ones, by twos, by fives, by letters or backwards.'),
    BAR_HELP,
  ],
  controls: {
    touch: t('Tap the stars, or slide between them.'),
    mouse: t('Click the stars, or drag between them.'),
    keyboard: KEYBOARD_HELP,
  },
};
