import type { Achievements, Meta } from '@playloft/engine/rules';
import { rivalOptions, type Rivals } from '../kits/board/rivals';
import type { Cue, Options } from './match';
import { t } from './messages';

export const RIVALS: Rivals = {
  easy: { name: t('Puddle'), animal: 'frog' },
  medium: { name: t('Bruno'), animal: 'bear' },
  hard: { name: t('Sasha'), animal: 'tiger' },
};

const achievements: Achievements<Cue> = [
  { id: 'knighted', name: t('Knighted'), description: t('Win a game.'), won: true },
  {
    id: 'unbroken',
    name: t('Unbroken Wall'),
    description: t('Win without losing a man.'),
    without: { seat: 1, isMill: true },
    won: true,
  },
  {
    id: 'siege',
    name: t('The Siege'),
    description: t('Win by leaving your rival no move.'),
    cue: { seat: 0, blocks: true },
  },
  {
    id: 'last-stand',
    name: t('Last Stand'),
    description: t('Make a mill while flying.'),
    cue: { seat: 0, isFlight: true, isMill: true },
  },
  {
    id: 'crowned',
    name: t('Crowned'),
    description: t('Beat Sasha.'),
    options: { opponent: 'hard' },
    won: true,
  },
];

export const meta: Meta<Options> = {
  slug: 'nine-mens-morris',
  name: t('Nine Men’s Morris'),
  categories: ['Board'],
  tags: {
    otherNames: ['mills', 'mill', 'merels', 'muhle', 'daadi'],
    subjects: ['castle'],
    kinds: ['classic', 'strategy', 'turn-based'],
    players: 2,
    controls: ['tap', 'drag'],
    length: 'medium',
  },
  color: '#55618a',
  shelf: 1800,
  coins: true,
  seats: { least: 2, most: 2, options: ['flying'] },
  achievements,
  description: t(
    'The old game of mills, cut into a castle’s floor. Place your nine knights, slide them into rows of three, and take your rival’s one by one.',
  ),
  help: [
    t(
      'Take turns to place your nine men. After that, slide one along a line to the next point. Three along a line are a mill, and each new mill takes one of your rival’s men.',
    ),
    t(
      'A man in a mill cannot be taken while another can. A mill may be opened and closed again. With only three men left, you may fly to any empty point.',
    ),
    t(
      'You win when your rival has two men, or no move. It is a draw when a position comes up three times, or after 25 moves each with no mill.',
    ),
    t(
      'You score 40 for each man taken, and for a win 500 and 30 for each of yours. Bruno doubles that and Sasha triples it.',
    ),
  ],
  controls: {
    touch: t('Tap a point to place. Drag a man, or tap him and then a point.'),
    mouse: t('Click a point to place. Drag a man, or click him and then a point.'),
    keyboard: t('Arrows choose a point, and Enter takes it. U undoes and H hints.'),
  },
  options: {
    ...rivalOptions(RIVALS),
    flying: {
      label: t('Three men may fly'),
      default: 'on',
      choices: [
        { value: 'on', label: t('Yes') },
        { value: 'off', label: t('No') },
      ],
    },
  },
};
