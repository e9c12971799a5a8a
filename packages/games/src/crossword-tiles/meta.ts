import type { Achievements, Meta } from '@playloft/engine/rules';
import { computerOption, type Rivals } from '../kits/board/rivals';
import type { Cue, Options } from './match';
import { t } from './messages';

export const RIVALS: Rivals = {
  easy: { name: t('Puddle'), animal: 'frog' },
  medium: { name: t('Bulrush'), animal: 'fox' },
  hard: { name: t('Dr Quill'), animal: 'owl' },
};

const achievements: Achievements<Cue> = [
  { id: 'first', name: t('Making Ripples'), description: t('Win a game.'), won: true },
  {
    id: 'dragonflies',
    name: t('Quick Tongue'),
    description: t('Reach the dragonfly three times in one game.'),
    cue: { kind: 'laid', seat: 0, caught: true },
    times: 3,
  },
  {
    id: 'full-rack',
    name: t('Big Splash'),
    description: t('Lay all seven tiles in one turn.'),
    cue: { kind: 'laid', seat: 0, tiles: 7 },
  },
  {
    id: 'champion',
    name: t('Biggest Fish'),
    description: t('Beat Dr Quill.'),
    won: true,
    options: { opponent: 'hard' },
  },
];

export const meta: Meta<Options> = {
  slug: 'crossword-tiles',
  name: t('Lily Pond Letters'),
  categories: ['Word', 'Board'],
  tags: {
    otherNames: ['crossword tiles', 'word tiles', 'letter tiles'],
    subjects: ['words', 'nature'],
    kinds: ['strategy', 'daily'],
    players: 1,
    controls: ['tap', 'drag'],
    length: 'medium',
  },
  color: '#17a08f',
  shelf: 930,
  coins: true,
  seats: { least: 2, most: 2, options: [] },
  achievements,
  description: t(
    'Lay crossing words on a lily pond, against three rivals or a friend online. Lilies multiply your score, and a dragonfly pays whoever reaches it.',
  ),
  help: [
    t(
      'Lay tiles in one row or column to make a word. The first word covers the middle, and each later one joins those already there. Every word that you make must be English, of up to ten letters.',
    ),
    t(
      'A green pad multiplies the letter laid on it, and a flower the whole word. A blank is any letter, and worth nothing. Laying all seven tiles earns 30 more. The dragonfly moves after every word, and a tile on its square earns 10.',
    ),
    t(
      'You may swap tiles or pass instead. The game ends when the bag and one rack are empty, or after four turns in a row with no word. Tiles left on a rack count against it.',
    ),
    t(
      'Tap a tile that you have set out to take it back. Only a game that is not recorded can undo a word that has been played.',
    ),
  ],
  controls: {
    touch: t(
      'Drag tiles onto the pond, or tap a square and then the tiles in order. Tap the square again to go down.',
    ),
    mouse: t('Drag tiles onto the pond, or click a square and type.'),
    keyboard: t(
      'Choose a square with the arrows and Space, and type. Backspace takes a tile back, and Enter plays.',
    ),
  },
  dailyLevel: 1,
  options: { opponent: computerOption(RIVALS) },
};
