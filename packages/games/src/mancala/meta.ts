import type { Achievements, Meta } from '@playloft/engine/rules';
import { rivalOptions, type Rivals } from '../kits/board/rivals';
import type { Cue, Options } from './match';
import { t } from './messages';

export const RIVALS: Rivals = {
  easy: { name: t('Puddle'), animal: 'frog' },
  medium: { name: t('Rusty'), animal: 'fox' },
  hard: { name: t('Sasha'), animal: 'tiger' },
};

const achievements: Achievements<Cue> = [
  { id: 'harvest', name: t('First Harvest'), description: t('Win a game.'), won: true },
  {
    id: 'again-and-again',
    name: t('Again and Again'),
    description: t('Earn three extra turns in a row.'),
    cue: { seat: 0, streak: { atLeast: 3 } },
  },
  {
    id: 'bumper-crop',
    name: t('Bumper Crop'),
    description: t('Capture ten seeds at once.'),
    cue: { seat: 0, captured: { atLeast: 10 } },
  },
  {
    id: 'round-the-village',
    name: t('Round the Village'),
    description: t('Sow twelve seeds from one pit in Oware, and capture with them.'),
    options: { variant: 'oware' },
    cue: { seat: 0, sown: { atLeast: 12 }, captured: { atLeast: 2 } },
  },
  {
    id: 'elder',
    name: t('Village Elder'),
    description: t('Beat Sasha at Oware.'),
    options: { variant: 'oware', opponent: 'hard' },
    won: true,
  },
];

export const meta: Meta<Options> = {
  slug: 'mancala',
  name: t('Mancala'),
  categories: ['Board'],
  tags: {
    otherNames: ['kalah', 'oware', 'awale', 'ayo', 'warri'],
    subjects: [],
    kinds: ['classic', 'strategy', 'turn-based'],
    players: 2,
    controls: ['tap'],
    length: 'quick',
  },
  color: '#d9771e',
  shelf: 1360,
  coins: true,
  seats: { least: 2, most: 2, options: ['variant', 'seeds'] },
  achievements,
  description: t(
    'Sow glass seeds round a carved board and gather the most. Play Kalah, with its extra turns, or the deeper Oware of West Africa.',
  ),
  help: [
    t(
      'Choose one of your pits, and its seeds are sown one by one, anticlockwise. Whoever has more in her store at the end wins.',
    ),
    t(
      'In Kalah you sow into your own store too, and a last seed there earns another turn. A last seed in an empty pit of yours captures the seeds across from it. When one side is empty, the other keeps what is left.',
    ),
    t(
      'In Oware you pass over the stores. A last seed that makes two or three on your rival’s side captures them, and any twos and threes just before. You must feed a side that has no seeds, and a move that would take them all takes none.',
    ),
    t(
      'Oware ends when a store holds more than half, or after forty moves with no capture. You score your share of 480, and 500 for a win, doubled against Rusty and tripled against Sasha.',
    ),
  ],
  controls: {
    touch: t('Hold a pit to see where it ends, and let go to sow.'),
    mouse: t('Point at a pit to see where it ends, and click to sow.'),
    keyboard: t('Arrows choose a pit, and Enter sows it. U undoes and H hints.'),
  },
  options: {
    variant: {
      label: t('Game'),
      default: 'kalah',
      choices: [
        { value: 'kalah', label: t('Kalah') },
        { value: 'oware', label: t('Oware') },
      ],
    },
    ...rivalOptions(RIVALS),
    seeds: {
      label: t('Seeds in a pit'),
      default: 'four',
      choices: [
        { value: 'three', label: t('Three') },
        { value: 'four', label: t('Four') },
        { value: 'six', label: t('Six'), earnedBy: 'bumper-crop' },
      ],
    },
  },
};
