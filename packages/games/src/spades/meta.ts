import type { Achievements, Meta } from '@playloft/engine/rules';
import { companyOption, houseRule } from '../kits/cardroom/ladder';
import { LADDER } from './ladder';
import { t } from './messages';
import type { Cue, Options } from './state';

const achievements: Achievements<Cue> = [
  { id: 'in-the-band', name: t('In the Band'), description: t('Win a game.'), won: true },
  {
    id: 'on-the-nose',
    name: t('On the Nose'),
    description: t('Make your side’s bid with no bag, twice in one game.'),
    cue: { kind: 'scored', team: 0, isMade: true, bags: 0 },
    times: 2,
  },
  {
    id: 'not-a-note',
    name: t('Not a Note'),
    description: t('Bid nil, and take no trick.'),
    cue: { kind: 'nil', seat: 0 },
  },
  {
    id: 'setting-sun',
    name: t('Setting Sun'),
    description: t('Set your rivals three times in one game.'),
    cue: { kind: 'scored', team: 1, isMade: false },
    times: 3,
  },
  {
    id: 'by-ear',
    name: t('By Ear'),
    description: t('Make a blind nil.'),
    cue: { kind: 'nil', seat: 0, isBlind: true },
  },
  {
    id: 'headliner',
    name: t('Headliner'),
    description: t('Win Top of the Bill.'),
    won: true,
    leastLevel: LADDER.length,
  },
];

export const meta: Meta<Options> = {
  slug: 'spades',
  name: t('Midnight Spades'),
  categories: ['Card Games'],
  tags: {
    otherNames: ['spades', 'partnership spades', 'picas', 'espadas'],
    subjects: ['cards'],
    kinds: ['classic', 'strategy', 'trick-taking', 'turn-based'],
    players: 1,
    controls: ['tap', 'drag'],
    length: 'long',
  },
  color: '#2c3fa8',
  shelf: 1150,
  coins: true,
  seats: { least: 4, most: 4, options: ['target', 'tenForTwo', 'blindNil', 'board'] },
  description: t(
    'Bid your tricks, trust your partner and dare a nil. Play your way from a front porch to a jazz club, over twenty tables, beside partners who cover for you and against rivals who count every card.',
  ),
  help: [
    t(
      'The player across from you is your partner. Each of you bids a number of tricks, and the two bids together are your contract.',
    ),
    t(
      'Follow suit if you can. The highest spade takes the trick, or else the highest card of the suit led. Spades may not be led until one has been played, unless you hold nothing else.',
    ),
    t(
      'A contract that you make scores 10 a trick, and one that you miss loses as much. Each extra trick is a bag: it scores 1, but every tenth bag costs 100.',
    ),
    t(
      'A bid of nil wins 100 if you take no trick, and loses 100 if you do. Tricks that a nil bidder takes are bags, and do not help the contract.',
    ),
    t(
      'The first side to the target wins, and a side that sinks to −200 loses. After twenty hands the leader wins.',
    ),
    t(
      'In the diner, a contract of ten or more is worth 200. On the roof, a side that trails by 100 may bid nil before looking, for 200. In the club, a contract under four counts as four.',
    ),
    t(
      'A win earns a star, a lead of 100 another, and a game without a missed contract a third. Stronger rivals multiply your score for the boards.',
    ),
  ],
  controls: {
    touch: t('Tap a number to bid. Tap a card, or drag it onto the table.'),
    mouse: t('Click a number to bid. Click a card, or drag it onto the table.'),
    keyboard: t(
      'Arrows choose and Enter plays. L shows the last trick, T the scores, and H a hint.',
    ),
  },
  levels: LADDER.map(({ name }) => name),
  options: {
    target: {
      label: t('Game to'),
      default: '250',
      choices: [
        { value: '150', label: '150' },
        { value: '250', label: '250' },
        { value: '500', label: '500' },
      ],
    },
    rivals: companyOption(),
    tenForTwo: houseRule(t('Ten for 200')),
    blindNil: houseRule(t('Blind nil')),
    board: houseRule(t('Contracts start at four')),
  },
  achievements,
};
