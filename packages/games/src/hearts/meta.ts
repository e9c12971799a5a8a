import type { Achievements, Meta, Option } from '@playloft/engine/rules';
import type { Options, Ruling } from './house';
import { LADDER } from './ladder';
import { t } from './messages';
import type { Cue } from './state';

function houseRule(label: string, yes: string, no: string): Option<Ruling> {
  return {
    label,
    default: 'table',
    choices: [
      { value: 'table', label: t('Room’s rule') },
      { value: 'yes', label: yes },
      { value: 'no', label: no },
    ],
  };
}

const achievements: Achievements<Cue> = [
  { id: 'member', name: t('Member of the Club'), description: t('Win a game.'), won: true },
  {
    id: 'clean-hands',
    name: t('Clean Hands'),
    description: t('Finish five hands of one game with no points against you.'),
    cue: { kind: 'scored', seat: 0, points: { atMost: 0 } },
    times: 5,
  },
  {
    id: 'with-compliments',
    name: t('With Compliments'),
    description: t('Give a rival the queen of spades four times in one game.'),
    cue: { kind: 'taken', queenFrom: 0 },
    times: 4,
  },
  {
    id: 'moonshot',
    name: t('Moonshot'),
    description: t('Shoot the moon.'),
    cue: { kind: 'moon', seat: 0 },
  },
  {
    id: 'never-met-her',
    name: t('Never Met Her'),
    description: t('Win a game to 100 without taking the queen of spades.'),
    without: { kind: 'taken', seat: 0, points: { atLeast: 13 } },
    won: true,
    options: { limit: '100' },
  },
  {
    id: 'full-moon',
    name: t('Heart of the Club'),
    description: t('Win the Full Moon Cup.'),
    won: true,
    leastLevel: LADDER.length,
  },
];

export const meta: Meta<Options> = {
  slug: 'hearts',
  name: t('Hearts'),
  categories: ['Card Games'],
  tags: {
    otherNames: [
      'black lady',
      'black maria',
      'omnibus hearts',
      'corazones',
      'copas',
      'dame de pique',
    ],
    subjects: ['cards'],
    kinds: ['classic', 'strategy', 'trick-taking', 'turn-based'],
    players: 1,
    controls: ['tap', 'drag'],
    length: 'long',
  },
  color: '#b3123f',
  shelf: 350,
  coins: true,
  seats: {
    least: 4,
    most: 4,
    options: ['limit', 'passing', 'jack', 'moonSubtracts', 'queenBreaks', 'firstBlood'],
  },
  description: t(
    'Dodge the hearts and the queen of spades, or take them all and shoot the moon. Climb twenty tables, from a tea garden to an observatory, against twelve rivals who learn to count every card.',
  ),
  help: [
    t(
      'Take as few points as you can: each heart costs 1, and the queen of spades 13. When someone reaches 100, the lowest total wins. A tie is played off.',
    ),
    t(
      'First pass three cards: left, then right, then across, and on the fourth hand none. The two of clubs leads. Follow suit if you can. The highest card of the suit led takes the trick and leads the next, and aces are high.',
    ),
    t(
      'No points may be thrown on the first trick, and hearts may not be led until one has been played, unless you hold nothing else. A hand ends once all its points are taken.',
    ),
    t(
      'Take every heart and the queen to shoot the moon: you get none of the 26 points, and everyone else gets them all.',
    ),
    t(
      'Each room after the garden has a house rule, which is printed on its cloth. You can also set your own. Win by 15 points for two stars and by 35 for three, or by half that in a game to 50.',
    ),
    t(
      'Your score for the boards grows with each hand under 13 points and with your final place. Stronger rivals multiply it.',
    ),
  ],
  controls: {
    touch: t('Tap a card, or drag it onto the table.'),
    mouse: t('Click a card, or drag it onto the table.'),
    keyboard: t(
      'Arrows choose a card and Enter plays it. L shows the last trick, T the totals, and H a hint.',
    ),
  },
  levels: LADDER.map(({ name }) => name),
  options: {
    limit: {
      label: t('Game to'),
      default: '100',
      choices: [
        { value: '100', label: '100' },
        { value: '50', label: '50' },
      ],
    },
    rivals: {
      label: t('Rivals'),
      default: 'table',
      choices: [
        { value: 'table', label: t('As they come') },
        { value: 'hard', label: t('All experts') },
      ],
    },
    passing: houseRule(t('Passing'), t('Three cards'), t('None')),
    jack: houseRule(t('Jack of diamonds'), t('Takes off 10'), t('Plain card')),
    moonSubtracts: houseRule(t('Shooting the moon'), t('−26 to you'), t('+26 to others')),
    queenBreaks: houseRule(t('The queen breaks hearts'), t('Yes'), t('No')),
    firstBlood: houseRule(t('Points on the first trick'), t('Allowed'), t('Barred')),
  },
  achievements,
};
