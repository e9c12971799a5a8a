import type { Achievements, Meta } from '@playloft/engine/rules';
import { computerOption, type Rivals } from '../kits/board/rivals';
import type { Cue, Options } from './match';
import { t } from './messages';

export const RIVALS: Rivals = {
  easy: { name: t('Puddle'), animal: 'frog' },
  medium: { name: t('Rusty'), animal: 'fox' },
  hard: { name: t('Sasha'), animal: 'tiger' },
};

const achievements: Achievements<Cue> = [
  {
    id: 'caught-you',
    name: t('Caught You'),
    description: t('Call a bid that is false, and finish the game.'),
    cue: { kind: 'called', seat: 0, callerWins: true },
  },
  { id: 'last-cup', name: t('Last Cup Standing'), description: t('Win a game.'), won: true },
  {
    id: 'on-the-nose',
    name: t('On the Nose'),
    description: t('Be called twice on bids that were exactly right.'),
    cue: { kind: 'called', bidder: 0, spare: 0 },
    times: 2,
  },
  {
    id: 'full-cup',
    name: t('A Full Cup'),
    description: t('Win without losing a die.'),
    without: { kind: 'called', loser: 0 },
    won: true,
  },
  {
    id: 'captain',
    name: t('Captain of Liars'),
    description: t('Win at Sasha’s table of six.'),
    options: { opponent: 'hard', crew: 'six' },
    won: true,
  },
];

export const meta: Meta<Options> = {
  slug: 'liars-dice',
  name: t('Liar’s Dice'),
  categories: ['Board'],
  tags: {
    otherNames: ['dudo', 'cacho', 'bluff dice', 'pirate dice'],
    subjects: ['dice', 'pirate'],
    kinds: ['bluffing', 'turn-based'],
    players: 1,
    controls: ['tap'],
    length: 'medium',
  },
  color: '#7a4a1e',
  shelf: 1630,
  coins: true,
  seats: { least: 2, most: 6, options: ['ones'] },
  achievements,
  description: t(
    'Bid on the dice under everyone’s cups, in a ship’s lamplit hold. Raise, bluff, or call your neighbour a liar, until only one player has dice left.',
  ),
  help: [
    t(
      'You see only your own dice. A bid says that there are at least so many of one face on the whole table. Ones are wild, and count as any face.',
    ),
    t(
      'On your turn, bid more dice, or as many of a higher face. Or call the last bidder a liar, and all the cups are lifted. Whoever was wrong loses a die, and begins the next round.',
    ),
    t(
      'About a third of the dice that you cannot see will match any face. Your rivals bluff, and so should you.',
    ),
    t(
      'You score 20 for each die that others lose. A win scores 500, and 80 for each die of your own. Rusty’s table doubles that and Sasha’s triples it.',
    ),
  ],
  controls: {
    touch: t('Choose a face and how many, then tap Bid. Or tap Liar.'),
    mouse: t('Choose a face and how many, then click Bid. Or click Liar.'),
    keyboard: t('Arrows choose a button, and Enter presses it. H hints.'),
  },
  options: {
    opponent: computerOption(RIVALS),
    crew: {
      label: t('Players'),
      default: 'three',
      choices: [
        { value: 'two', label: t('Two') },
        { value: 'three', label: t('Three') },
        { value: 'four', label: t('Four') },
        { value: 'six', label: t('Six') },
      ],
    },
    ones: {
      label: t('Ones'),
      default: 'wild',
      choices: [
        { value: 'wild', label: t('Wild') },
        { value: 'plain', label: t('Only ones') },
      ],
    },
  },
};
