import type { Achievements, Meta } from '@playloft/engine/rules';
import { rivalOptions, type Rivals } from '../kits/board/rivals';
import type { Cue, Options } from './match';
import { t } from './messages';

export const RIVALS: Rivals = {
  easy: { name: t('Clover'), animal: 'rabbit' },
  medium: { name: t('Rusty'), animal: 'fox' },
  hard: { name: t('Minerva'), animal: 'owl' },
};

const achievements: Achievements<Cue> = [
  { id: 'smallholder', name: t('Smallholder'), description: t('Win a game.'), won: true },
  {
    id: 'twins',
    name: t('Twins'),
    description: t('Close two pens with one fence.'),
    cue: { seat: 0, closed: { length: 2 } },
  },
  {
    id: 'round-up',
    name: t('Round-Up'),
    description: t('Close ten pens in one turn.'),
    cue: { seat: 0, pensInTurn: { atLeast: 10 } },
  },
  {
    id: 'county-fair',
    name: t('County Fair'),
    description: t('Win against three other farmers.'),
    options: { farmers: 'four' },
    won: true,
  },
  {
    id: 'chain-reaction',
    name: t('Master of Chains'),
    description: t('Beat Minerva, one against one.'),
    options: { opponent: 'hard', farmers: 'two' },
    won: true,
  },
];

export const meta: Meta<Options> = {
  slug: 'dots-and-boxes',
  name: t('Dots and Boxes Farm'),
  categories: ['Board', 'Kids Games'],
  tags: {
    otherNames: ['dots and boxes', 'squares', 'pigs in a pen', 'boxes'],
    subjects: ['farm', 'animals'],
    kinds: ['classic', 'strategy', 'turn-based'],
    players: 4,
    controls: ['tap'],
    length: 'quick',
  },
  color: '#4fae3c',
  shelf: 1310,
  coins: true,
  seats: { least: 2, most: 4, options: ['field'] },
  achievements,
  description: t(
    'Build fences between the posts, and every pen that you close gets one of your animals. Dots and boxes for two to four, on five shapes of farm.',
  ),
  help: [
    t(
      'Take turns to build one fence. If it is the fourth side of a pen, the pen is yours and you build again. Whoever has the most pens wins.',
    ),
    t('Never build a pen’s third side if you can help it. When you must, open the shortest chain.'),
    t(
      'The champion’s trick: leave the last two pens of a long chain. Your rival takes them, and then has to open the next chain for you.',
    ),
    t(
      'You score 20 for each pen and 500 for a win, doubled against Rusty and tripled against Minerva.',
    ),
  ],
  controls: {
    touch: t('Tap between two posts.'),
    mouse: t('Click between two posts.'),
    keyboard: t('Arrows choose a gap, and Enter fences it. U undoes and H hints.'),
  },
  options: {
    field: {
      label: t('Farm'),
      default: 'paddock',
      choices: [
        { value: 'paddock', label: t('Paddock'), trait: t('16 pens') },
        { value: 'meadow', label: t('Meadow'), trait: t('25 pens') },
        { value: 'heart', label: t('Sweetheart'), trait: t('18 pens'), earnedBy: 'smallholder' },
        { value: 'pond', label: t('Duck Pond'), trait: t('28 pens'), earnedBy: 'twins' },
        { value: 'ranch', label: t('Big Barn'), trait: t('28 pens'), earnedBy: 'round-up' },
      ],
    },
    ...rivalOptions(RIVALS),
    farmers: {
      label: t('Players'),
      default: 'two',
      choices: [
        { value: 'two', label: t('Two') },
        { value: 'three', label: t('Three') },
        { value: 'four', label: t('Four') },
      ],
    },
  },
};
