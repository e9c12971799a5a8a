import type { Achievements, Meta } from '@playloft/engine/rules';
import { rivalOptions, type Rivals } from '../kits/board/rivals';
import { CANNON, CHARIOT, HORSE, SOLDIER } from './board';
import type { Cue, Options } from './match';
import { t } from './messages';

export const RIVALS: Rivals = {
  easy: { name: t('Clover'), animal: 'rabbit' },
  medium: { name: t('Bamboo'), animal: 'panda' },
  hard: { name: t('Sasha'), animal: 'tiger' },
};

const achievements: Achievements<Cue> = [
  { id: 'across-the-river', name: t('Across the River'), description: t('Win a game.'), won: true },
  {
    id: 'both-chariots',
    name: t('Wheels Off'),
    description: t('Take both chariots.'),
    cue: { seat: 0, taken: CHARIOT },
    times: 2,
  },
  {
    id: 'fireworks',
    name: t('Fireworks'),
    description: t('Give mate with a cannon.'),
    cue: { seat: 0, kind: CANNON, isMate: true },
  },
  {
    id: 'cavalry',
    name: t('Cavalry Charge'),
    description: t('Give mate with a horse.'),
    cue: { seat: 0, kind: HORSE, isMate: true },
  },
  {
    id: 'foot-soldier',
    name: t('Foot Soldier'),
    description: t('Give mate with a soldier.'),
    cue: { seat: 0, kind: SOLDIER, isMate: true },
  },
  {
    id: 'tiger-tamer',
    name: t('Tiger Tamer'),
    description: t('Beat Sasha.'),
    options: { opponent: 'hard' },
    won: true,
  },
];

export const meta: Meta<Options> = {
  slug: 'xiangqi',
  name: t('Xiangqi'),
  categories: ['Board'],
  tags: {
    otherNames: ['chinese chess', 'co tuong', 'elephant chess'],
    subjects: [],
    kinds: ['classic', 'strategy', 'turn-based'],
    players: 2,
    controls: ['tap', 'drag'],
    length: 'long',
  },
  color: '#b81f2d',
  shelf: 1770,
  coins: true,
  seats: { least: 2, most: 2, options: ['script'] },
  achievements,
  description: t(
    'Chinese chess, with cannons that leap and a river to cross. Play with pictures while you learn, or with the characters, and touch any piece to be told how it moves.',
  ),
  help: [
    t(
      'Trap the other general. A side that cannot move has lost, in check or not. The generals stay in their palaces, and may never face each other down an open file.',
    ),
    t(
      'A chariot slides along a line. So does a cannon, but it captures only by leaping exactly one piece. A horse goes one step straight and one aslant, and a piece on that first step blocks it.',
    ),
    t(
      'An elephant goes two steps aslant, cannot leap, and never crosses the river. An advisor goes one step aslant in the palace. A soldier steps forward, and across the river sideways too.',
    ),
    t(
      'When a position comes up three times, a side that checked on every move, or else chased a piece on every move, loses. Otherwise it is a draw, as are forty moves each with no capture.',
    ),
    t(
      'You score for what you take. A win scores 800, and more for what you have kept. Bamboo doubles that and Sasha triples it.',
    ),
  ],
  controls: {
    touch: t('Drag a piece, or tap it and then a point.'),
    mouse: t('Drag a piece, or click it and then a point.'),
    keyboard: t('Arrows choose a point, and Enter takes it. U undoes and H hints.'),
  },
  options: {
    ...rivalOptions(RIVALS),
    script: {
      label: t('Pieces'),
      default: 'pictures',
      choices: [
        { value: 'pictures', label: t('Pictures') },
        { value: 'characters', label: t('Characters') },
      ],
    },
  },
};
