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
  { id: 'glass-of-tea', name: t('A Glass of Tea'), description: t('Win a game.'), won: true },
  {
    id: 'bar-keeper',
    name: t('Bar Keeper'),
    description: t('Hit five blots in one game.'),
    options: { length: 'game' },
    cue: { kind: 'stepped', seat: 0, hits: true },
    times: 5,
  },
  {
    id: 'gammon',
    name: t('Gammon'),
    description: t('Win before your rival has borne off a man.'),
    cue: { kind: 'won', seat: 0, stake: { atLeast: 2 } },
  },
  {
    id: 'backgammon',
    name: t('The Real Thing'),
    description: t('Win a backgammon, worth three points.'),
    cue: { kind: 'won', seat: 0, stake: 3 },
  },
  {
    id: 'bazaar-champion',
    name: t('Champion of the Bazaar'),
    description: t('Beat Sasha in a match to five.'),
    options: { opponent: 'hard', length: 'match' },
    won: true,
  },
];

export const meta: Meta<Options> = {
  slug: 'backgammon',
  name: t('Backgammon'),
  categories: ['Board'],
  tags: {
    otherNames: ['tavla', 'tavli', 'nard', 'tric trac'],
    subjects: ['dice'],
    kinds: ['classic', 'strategy', 'turn-based'],
    players: 2,
    controls: ['tap', 'drag'],
    length: 'medium',
  },
  color: '#8f2d3c',
  shelf: 1050,
  coins: true,
  seats: { least: 2, most: 2, options: ['length'] },
  achievements,
  description: t(
    'Race fifteen men home across an inlaid board, hitting your rival’s on the way. One game or a match to five, with gammons, and dice that the server checks.',
  ),
  help: [
    t(
      'Move a man for each die, towards your home at the bottom right. A double is played four times. You cannot land where your rival has two men or more.',
    ),
    t(
      'A lone man is a blot. Land on one, and it goes to the bar, from where it must come back in before any other man moves.',
    ),
    t(
      'You must play both dice if you can, and the larger if only one can be played. Once all your men are home, bear them off. The first to bear off all fifteen wins.',
    ),
    t(
      'A win is one point. It is two, a gammon, if the loser has borne off none, and three if she also has a man on the bar or in your home.',
    ),
    t(
      'You score 250 a point, 8 for each man borne off and 500 for the win. Rusty doubles that and Sasha triples it.',
    ),
  ],
  controls: {
    touch: t('Tap the dice to throw. Drag a man, or tap him and then a lit point.'),
    mouse: t('Click the dice to throw. Drag a man, or click him and then a lit point.'),
    keyboard: t('Arrows choose the dice or a point, and Enter takes it. U undoes and H hints.'),
  },
  options: {
    opponent: rivalOptions(RIVALS).opponent,
    length: {
      label: t('Length'),
      default: 'game',
      choices: [
        { value: 'game', label: t('One game') },
        { value: 'match', label: t('Match to five') },
      ],
    },
  },
};
