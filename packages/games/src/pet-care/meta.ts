import type { Achievements, Meta } from '@playloft/engine/rules';
import { BAR_HELP, KEYBOARD_HELP, PLAYROOM } from '../kits/playroom/meta';
import { t } from './messages';
import type { Cue } from './rules';

const achievements: Achievements<Cue> = [
  {
    id: 'favourite',
    name: t('Yum!'),
    description: t('Find a pet’s favourite food.'),
    cue: { kind: 'ate', isFavourite: true },
  },
  {
    id: 'clean',
    name: t('Squeaky Clean'),
    description: t('Finish a bath.'),
    cue: { kind: 'content', room: 'bath' },
  },
  {
    id: 'friends',
    name: t('Full House'),
    description: t('Earn four hearts with every pet.'),
    cue: { kind: 'content', friends: 4 },
  },
  {
    id: 'crown',
    name: t('Best Friends'),
    description: t('Earn a pet its crown.'),
    cue: { kind: 'content', level: { atLeast: 5 } },
  },
];

export const meta: Meta = {
  ...PLAYROOM,
  slug: 'pet-care',
  name: t('Puddle Pets'),
  categories: ['Kids Games'],
  tags: {
    otherNames: ['pet care', 'virtual pet', 'pet salon', 'puppy'],
    subjects: ['animal', 'dog', 'dragon'],
    kinds: ['relaxing'],
    players: 1,
    controls: ['tap', 'drag'],
    length: 'medium',
  },
  color: '#38b0e8',
  shelf: 370,
  achievements,
  description: t(
    'Feed, bathe, dress and play with a puppy, an axolotl, a dragon and a hamster. They watch your finger, and are never sad when you are away.',
  ),
  help: [
    t(
      'A pet’s bubble shows where it would like to go. Carry food to its mouth, scrub off the mud and rinse off the foam, throw its ball, and put out the lamp at bedtime. Each has a favourite food.',
    ),
    t(
      'Looking after a pet earns hearts, and every four bring a new hat. Only play makes a pet hungry, muddy or sleepy: nothing changes while you are away.',
    ),
    BAR_HELP,
  ],
  controls: {
    touch: t('Tap, carry and rub.'),
    mouse: t('Click, and drag to carry and rub.'),
    keyboard: KEYBOARD_HELP,
  },
};
