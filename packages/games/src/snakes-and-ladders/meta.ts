import type { Achievements, Meta } from '@playloft/engine/rules';
import { rivalOptions, type Rivals } from '../kits/board/rivals';
import type { Cue, Options } from './match';
import { t } from './messages';

export const RIVALS: Rivals = {
  easy: { name: t('Clover'), animal: 'rabbit' },
  medium: { name: t('Rusty'), animal: 'fox' },
  hard: { name: t('Sasha'), animal: 'tiger' },
};

const achievements: Achievements<Cue> = [
  {
    id: 'up-we-go',
    name: t('Up We Go'),
    description: t('Climb a ladder, and finish the game.'),
    cue: { kind: 'moved', seat: 0, climbed: { atLeast: 1 } },
  },
  { id: 'first-to-the-top', name: t('First to the Top'), description: t('Win a game.'), won: true },
  {
    id: 'never-give-up',
    name: t('Never Give Up'),
    description: t('Slide down three times, and still win.'),
    cue: { kind: 'moved', seat: 0, slid: { atLeast: 1 } },
    times: 3,
    won: true,
  },
  {
    id: 'sure-footed',
    name: t('Sure-Footed'),
    description: t('Beat Sasha with two dice, and never slide.'),
    options: { dice: 'two', opponent: 'hard' },
    without: { kind: 'moved', seat: 0, slid: { atLeast: 1 } },
    won: true,
  },
];

export const meta: Meta<Options> = {
  slug: 'snakes-and-ladders',
  name: t('Snakes and Ladders'),
  categories: ['Board', 'Kids Games'],
  tags: {
    otherNames: ['saanp seedhi', 'moksha patam'],
    subjects: ['animals', 'dice'],
    kinds: ['classic', 'turn-based'],
    players: 4,
    controls: ['tap'],
    length: 'medium',
  },
  color: '#1f9e5a',
  shelf: 1140,
  coins: false,
  seats: { least: 2, most: 4, options: ['board', 'dice'] },
  achievements,
  description: t(
    'Climb the ladders and dodge the snakes, in a jungle, on a reef and among dragons. For two to four, with one die or a choice of two.',
  ),
  help: [
    t(
      'Throw the die and hop that many squares. Land at the foot of a ladder to climb it. Land on a head, and you slide down to the tail.',
    ),
    t(
      'The first to land exactly on 100 wins. A throw that is too high bounces back. With one die, a six throws again.',
    ),
    t(
      'With two dice you throw both and choose one, so you can aim for ladders and step round snakes. Only then does it matter how clever your rival is.',
    ),
    t(
      'Your score is your square, and 500 more for a win. It is a game of luck, so it earns no coins.',
    ),
  ],
  controls: {
    touch: t('Tap the die.'),
    mouse: t('Click the die.'),
    keyboard: t('Enter throws. With two dice, the arrows choose one.'),
  },
  options: {
    board: {
      label: t('Board'),
      default: 'jungle',
      choices: [
        { value: 'jungle', label: t('Jungle'), trait: t('Snakes') },
        { value: 'reef', label: t('Coral Reef'), trait: t('Eels'), earnedBy: 'up-we-go' },
        {
          value: 'sky',
          label: t('Cloud Castle'),
          trait: t('Dragons'),
          earnedBy: 'first-to-the-top',
        },
      ],
    },
    dice: {
      label: t('Dice'),
      default: 'one',
      choices: [
        { value: 'one', label: t('One') },
        { value: 'two', label: t('Choose from two') },
      ],
    },
    climbers: {
      label: t('Players'),
      default: 'two',
      choices: [
        { value: 'two', label: t('Two') },
        { value: 'three', label: t('Three') },
        { value: 'four', label: t('Four') },
      ],
    },
    ...rivalOptions(RIVALS),
  },
};
