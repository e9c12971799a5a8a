import type { Achievements, Meta } from '@playloft/engine/rules';
import { computerOption, PLAYERS_OPTION, type Rivals } from '../kits/board/rivals';
import type { Options } from './match';
import { t } from './messages';
import type { Cue } from './round';

export const RIVALS: Rivals = {
  easy: { name: t('Coco'), animal: 'rabbit' },
  medium: { name: t('Mango'), animal: 'fox' },
  hard: { name: t('Abuelo'), animal: 'owl' },
};

const achievements: Achievements<Cue> = [
  {
    id: 'domino',
    name: t('Domino!'),
    description: t('Lay your last tile first, and finish the game.'),
    cue: { kind: 'settled', winner: 0, blocked: false },
  },
  {
    id: 'on-the-terrace',
    name: t('Toast of the Terrace'),
    description: t('Win a game.'),
    won: true,
  },
  {
    id: 'shut-the-gate',
    name: t('Shut the Gate'),
    description: t('Win a round in which nobody could play.'),
    cue: { kind: 'settled', winner: 0, blocked: true },
  },
  {
    id: 'fifteen',
    name: t('Fifteen'),
    description: t('Score 15 with one tile in All Fives.'),
    cue: { kind: 'laid', seat: 0, points: 15 },
  },
  {
    id: 'abuelos-chair',
    name: t('Abuelo’s Chair'),
    description: t('Win at Abuelo’s table of four.'),
    options: { opponent: 'hard', players: 'four' },
    won: true,
  },
];

export const meta: Meta<Options> = {
  slug: 'dominoes',
  name: t('Dominoes'),
  categories: ['Board'],
  tags: {
    otherNames: ['dominos', 'all fives', 'muggins', 'block dominoes', 'draw dominoes'],
    subjects: ['numbers'],
    kinds: ['turn-based'],
    players: 1,
    controls: ['tap'],
    length: 'medium',
  },
  color: '#0f8f96',
  shelf: 1530,
  coins: true,
  seats: { least: 2, most: 4, options: ['variant', 'target'] },
  achievements,
  description: t(
    'Match the ends and be first out of tiles, on a sunny café terrace. Draw, Block and All Fives, for two to four players.',
  ),
  help: [
    t(
      'Lay a tile against an end of the line that shows the same number. The highest double opens the game, and after that the last round’s winner leads.',
    ),
    t(
      'If nothing fits, draw from the boneyard until something does. In Block, or when the boneyard is empty, you pass.',
    ),
    t(
      'The first player out of tiles wins the pips in all the other hands. If nobody can play, the lightest hand wins them, less its own. The game ends with the round in which someone reaches the target.',
    ),
    t(
      'In All Fives you also score whenever the two ends add up to 5, 10, 15 or 20. A double at an end counts both halves, and none is a spinner. A round’s pips go to the nearest five.',
    ),
    t(
      'You score 20 for playing, 4 for each of your points, and 500 for a win. Mango’s table doubles that and Abuelo’s triples it.',
    ),
  ],
  controls: {
    touch: t('Tap a tile. If it fits both ends, tap the end too.'),
    mouse: t('Click a tile. If it fits both ends, click the end too.'),
    keyboard: t('Arrows choose a tile or an end, and Enter plays it. H hints.'),
  },
  options: {
    opponent: computerOption(RIVALS),
    variant: {
      label: t('Game'),
      default: 'draw',
      choices: [
        { value: 'draw', label: t('Draw', { context: 'the game with a boneyard' }) },
        { value: 'block', label: t('Block') },
        { value: 'fives', label: t('All Fives') },
      ],
    },
    players: PLAYERS_OPTION,
    target: {
      label: t('Play to'),
      default: '50',
      choices: (['50', '100', '150'] as const).map((value) => ({ value, label: value })),
    },
  },
};
