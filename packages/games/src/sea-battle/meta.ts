import type { Achievements, Meta } from '@playloft/engine/rules';
import { computerOption, rivalOptions, type Rivals } from '../kits/board/rivals';
import type { Cue, Options } from './match';
import { t } from './messages';

export const RIVALS: Rivals = {
  easy: { name: t('Puddle'), animal: 'frog' },
  medium: { name: t('Bruno'), animal: 'bear' },
  hard: { name: t('Minerva'), animal: 'owl' },
};

const achievements: Achievements<Cue> = [
  { id: 'sea-legs', name: t('Sea Legs'), description: t('Win a battle.'), won: true },
  {
    id: 'lucky-shot',
    name: t('Lucky Shot'),
    description: t('Hit with your first shot.'),
    cue: { kind: 'shot', seat: 0, fired: 1, isHit: true },
  },
  {
    id: 'sharpshooter',
    name: t('Sharpshooter'),
    description: t('Win with forty shots or fewer.'),
    cue: { kind: 'shot', seat: 0, wins: true, fired: { atMost: 40 } },
  },
  {
    id: 'all-afloat',
    name: t('All Afloat'),
    description: t('Win without losing a ship.'),
    without: { kind: 'shot', seat: 1, sinks: true },
    won: true,
  },
  {
    id: 'admiral',
    name: t('Admiral'),
    description: t('Beat Minerva at salvo.'),
    options: { opponent: 'hard', firing: 'salvo' },
    won: true,
  },
];

export const meta: Meta<Options> = {
  slug: 'sea-battle',
  name: t('Sea Battle'),
  categories: ['Board'],
  tags: {
    otherNames: ['battleships', 'salvo', 'sink the fleet'],
    subjects: ['sea', 'pirate'],
    kinds: ['classic', 'strategy', 'turn-based'],
    players: 1,
    controls: ['tap', 'drag'],
    length: 'medium',
  },
  color: '#0f8fb0',
  shelf: 1240,
  coins: true,
  seats: { least: 2, most: 2, options: ['firing'] },
  achievements,
  description: t(
    'Hide five sailing ships in a lagoon, and find your rival’s first. Fire one shot at a time, again after each hit, or a whole salvo at once.',
  ),
  help: [
    t(
      'Move and turn your five ships, or shuffle them, and say that you are ready. They may touch, but not cross.',
    ),
    t(
      'Then take turns to fire at a square. Fire shows a hit and a ring of foam a miss. A ship sinks when all its squares are hit, and the first to sink all five wins.',
    ),
    t(
      'Every ship is at least two long, so search on every other square. In salvo you choose a square for each of your ships that is afloat, and all are fired together.',
    ),
    t(
      'You score 10 a hit and 20 a ship. A win scores 500, and 10 for each square that you left alone. Bruno doubles that and Minerva triples it.',
    ),
  ],
  controls: {
    touch: t('Drag a ship to move it. Tap a square to fire.'),
    mouse: t('Drag a ship to move it. Click a square to fire.'),
    keyboard: t('Arrows choose a square or a button, and Enter takes it. H hints.'),
  },
  options: {
    opponent: computerOption(RIVALS),
    firing: {
      label: t('Firing'),
      default: 'single',
      choices: [
        { value: 'single', label: t('Classic') },
        { value: 'streak', label: t('Again after a hit') },
        { value: 'salvo', label: t('Salvo') },
      ],
    },
    starter: rivalOptions(RIVALS).starter,
  },
};
