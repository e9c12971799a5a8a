import { type Achievements, type Meta, opponentOption } from '@playloft/engine/rules';
import { ROUNDS } from './holes';
import type { Cue, Options } from './match';
import { t } from './messages';
import { MEMBER_NAMES, rivalAt } from './rivals';

const achievements: Achievements<Cue> = [
  {
    id: 'lucky',
    name: t('Beginner’s Luck'),
    description: t('Roll over a clover.'),
    cue: { kind: 'clover', seat: 0 },
  },
  {
    id: 'hole-in-none',
    name: t('Hole in None'),
    description: t('Take the clover and sink the ball with one putt.'),
    cue: { kind: 'holed', seat: 0, strokes: 0 },
  },
  {
    id: 'flock-of-birdies',
    name: t('A Flock of Birdies'),
    description: t('Beat par on six holes of one round.'),
    cue: { kind: 'holed', seat: 0, underPar: { atLeast: 1 } },
    times: 6,
  },
  {
    id: 'dry-socks',
    name: t('Dry Socks'),
    description: t('Win the eighth round or a later one without a splash.'),
    won: true,
    leastLevel: 8,
    without: { kind: 'splash', seat: 0 },
  },
  {
    id: 'green-jacket',
    name: t('Keeper of the Green'),
    description: t('Win the Moonlight Open against the hard opponent.'),
    won: true,
    leastLevel: ROUNDS.length,
    options: { opponent: 'hard' },
  },
];

export const meta: Meta<Options> = {
  slug: 'mini-golf',
  name: t('Hole in None'),
  categories: ['Sports', 'Casual'],
  tags: {
    otherNames: ['mini golf', 'minigolf', 'crazy golf', 'putting'],
    subjects: ['golf', 'animals'],
    kinds: ['3d', 'physics', 'turn-based'],
    players: 2,
    controls: ['drag'],
    length: 'quick',
  },
  color: '#35b552',
  shelf: 220,
  coins: true,
  seats: { least: 2, most: 4, level: 4, options: [] },
  fairness: { retries: true },
  achievements,
  description: t(
    'Mini golf on 36 floating greens, with windmills, tunnels, ice and ponds. Every hole hides a four-leaf clover that takes a stroke off, so a perfect putt scores nought.',
  ),
  help: [
    t(
      'Pull back and let go to putt. Each player putts out in turn, and the fewest strokes over the round wins. A ball that is too fast runs over the cup.',
    ),
    t(
      'Roll over the clover to take one stroke off your score for that hole. It is seldom on the easy line.',
    ),
    t(
      'Water costs a stroke, and you putt again from where you were. After six strokes you pick up, and score seven.',
    ),
    t(
      'Sand slows the ball, ice does not, and belts carry it sideways. A burrow leads to the other of its colour. Mills turn while you aim, so pick your moment.',
    ),
    t(
      'On each course you meet the club’s four members. Each putts in a different way, and they get steadier from course to course.',
    ),
  ],
  controls: {
    touch: t('Drag back from anywhere, and let go.'),
    mouse: t('Drag back from anywhere, and let go.'),
    keyboard: t('Left and Right aim, Up and Down set the power, and Space putts.'),
  },
  levels: ROUNDS.map(({ name }, index) =>
    t('{contest}: {rival}', { contest: name, rival: MEMBER_NAMES[rivalAt(index + 1).member] }),
  ),
  options: {
    opponent: opponentOption(),
    golfer: {
      label: t('Golfer'),
      default: 'rabbit',
      choices: [
        { value: 'rabbit', label: t('Birdie') },
        { value: 'frog', label: t('Bogey'), earnedBy: 'hole-in-none' },
        { value: 'raccoon', label: t('Mulligan'), earnedBy: 'flock-of-birdies' },
        { value: 'mouse', label: t('Divot'), earnedBy: 'dry-socks' },
      ],
    },
  },
};
