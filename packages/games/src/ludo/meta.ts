import type { Meta, Option, Strength } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';

export type Sitter = 'computer' | 'person' | 'empty';

export type Options = {
  green: Sitter;
  yellow: Sitter;
  blue: Sitter;
  length: 'classic' | 'quick';
  strength: Strength;
  sides: 'each' | 'teams';
  entry: 'six' | 'one-or-six';
  pairs: 'safe' | 'block';
  finish: 'exact' | 'any';
};

const COMPUTER = { value: 'computer', label: t('Computer') } as const;
const PERSON = { value: 'person', label: t('Friend'), local: true } as const;
const EMPTY = { value: 'empty', label: t('Nobody') } as const;

function seatOption(label: string): Option<Sitter> {
  return { label, default: 'computer', choices: [EMPTY, COMPUTER, PERSON] };
}

export const meta: Meta<Options> = {
  slug: 'ludo',
  name: t('Ludo'),
  categories: ['Board', 'Kids Games'],
  tags: {
    otherNames: [
      'parcheesi',
      'pachisi',
      'parchís',
      'ludo king',
      'sorry',
      'trouble',
      'frustration',
      'लूडो',
    ],
    subjects: ['dice'],
    kinds: ['classic', 'family', 'turn-based'],
    players: 4,
    controls: ['tap'],
    length: 'long',
  },
  color: '#2aa84f',
  shelf: 240,
  coins: true,
  seats: { least: 2, most: 4, options: ['length', 'sides', 'entry', 'pairs', 'finish'] },
  description: t(
    'Roll the die, race round the board and send your rivals back to their yard. For two to four players, in any mix of friends and computer.',
  ),
  help: [
    t(
      'You play red. Roll a six to bring a token out, then race it once round the board and up your own lane. It needs an exact roll to finish. The first player with every token home wins.',
    ),
    t(
      'Land on a lone rival to send it back. Nobody is caught on a star or a start square, or when two of a colour stand together.',
    ),
    t(
      'A six, a capture or a token home earns another roll, but a third six in a row ends your turn. In a quick game everyone has two tokens, and one starts on the board.',
    ),
    t(
      'In teams, all four colours play. Opposite colours never catch each other, and win when both are home.',
    ),
  ],
  controls: {
    touch: t('Tap anywhere to roll, then tap a token that hops.'),
    mouse: t('Click anywhere to roll, then click a token that hops.'),
    keyboard: t('Space rolls. Arrows choose a token and Enter moves it.'),
  },
  options: {
    length: {
      label: t('Game'),
      default: 'classic',
      choices: [
        { value: 'quick', label: t('Quick') },
        { value: 'classic', label: t('Classic') },
      ],
    },
    strength: {
      label: t('Computer'),
      ladder: 'rival',
      default: 'easy',
      choices: [
        { value: 'easy', label: t('Easy') },
        { value: 'medium', label: t('Medium') },
        { value: 'hard', label: t('Hard') },
      ],
    },
    green: seatOption(t('Green')),
    // The seat opposite red is always taken, so that there are at least two players.
    yellow: { ...seatOption(t('Yellow')), choices: [COMPUTER, PERSON] },
    blue: seatOption(t('Blue')),
    sides: {
      label: t('Sides'),
      default: 'each',
      choices: [
        { value: 'each', label: t('Each alone') },
        { value: 'teams', label: t('Two teams') },
      ],
    },
    entry: {
      label: t('Out of the yard'),
      default: 'six',
      choices: [
        { value: 'six', label: t('On a six') },
        { value: 'one-or-six', label: t('On a one or a six') },
      ],
    },
    pairs: {
      label: t('Two together'),
      default: 'safe',
      choices: [
        { value: 'safe', label: t('Are safe') },
        { value: 'block', label: t('Block the way') },
      ],
    },
    finish: {
      label: t('Getting home'),
      default: 'exact',
      choices: [
        { value: 'exact', label: t('An exact roll') },
        { value: 'any', label: t('Any roll') },
      ],
    },
  },
  achievements,
};
