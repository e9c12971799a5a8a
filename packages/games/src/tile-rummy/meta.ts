import type { Achievements, Meta } from '@playloft/engine/rules';
import { computerOption, PLAYERS_OPTION, type Rivals } from '../kits/board/rivals';
import type { Cue, Options } from './match';
import { t } from './messages';

export const RIVALS: Rivals = {
  easy: { name: t('Dumpling'), animal: 'panda' },
  medium: { name: t('Ginger'), animal: 'fox' },
  hard: { name: t('Madame Hoot'), animal: 'owl' },
};

const achievements: Achievements<Cue> = [
  {
    id: 'regular',
    name: t('A Regular'),
    description: t('Lay tiles on five turns of one game.'),
    cue: { kind: 'laid', seat: 0 },
    times: 5,
  },
  { id: 'empty-rack', name: t('Top of the Bill'), description: t('Win a game.'), won: true },
  {
    id: 'juggler',
    name: t('Juggler'),
    description: t('Change exactly three of the table’s sets in one turn.'),
    cue: { kind: 'laid', seat: 0, setsUsed: 3 },
  },
  {
    id: 'seven-in-a-row',
    name: t('Chorus Line'),
    description: t('Make a run of seven tiles.'),
    cue: { kind: 'laid', seat: 0, longest: 7 },
  },
  {
    id: 'salon',
    name: t('Star of the Salon'),
    description: t('Win at Madame Hoot’s table of four.'),
    options: { opponent: 'hard', players: 'four' },
    won: true,
  },
];

export const meta: Meta<Options> = {
  slug: 'tile-rummy',
  name: t('Tile Rummy'),
  categories: ['Board'],
  tags: {
    otherNames: ['rummy tiles', 'number tiles', 'okey', 'rami'],
    subjects: ['numbers'],
    kinds: ['turn-based'],
    players: 1,
    controls: ['tap'],
    length: 'long',
  },
  color: '#4a2a86',
  shelf: 1570,
  coins: true,
  seats: { least: 2, most: 4, options: ['opening'] },
  achievements,
  description: t(
    'Lay runs and groups of numbered tiles in a velvet salon. Take the whole table apart and put it back together, to be first with an empty rack.',
  ),
  help: [
    t(
      'A run is three or more numbers in a row, of one colour. A group is three or four of one number, in different colours. A joker stands for any tile.',
    ),
    t(
      'Your first sets must come from your own rack, and add up to 30. From your next turn you may add to any set, split it or borrow from it, jokers too, so long as you lay a tile and leave only sets.',
    ),
    t(
      'If you lay nothing, draw a tile. The first empty rack wins. When the pool is empty and everyone passes, the lightest rack wins: a tile weighs its number, and a joker 30.',
    ),
    t(
      'You score 50 for opening, 200 less twice your rack’s weight, 4 for each point by which another rack is heavier, and 500 for a win. Ginger’s table doubles that and Madame Hoot’s triples it.',
    ),
  ],
  controls: {
    touch: t('Tap tiles, then tap a set or the empty table. Tap Done to end your turn.'),
    mouse: t('Click tiles, then click a set or the empty table. Click Done to end your turn.'),
    keyboard: t('Arrows choose a tile, a set or a button, and Enter takes it. H hints.'),
  },
  options: {
    opponent: computerOption(RIVALS),
    players: PLAYERS_OPTION,
    opening: {
      label: t('To open'),
      default: '30',
      choices: [
        { value: '30', label: t('30 points') },
        { value: '0', label: t('Any set') },
      ],
    },
  },
};
