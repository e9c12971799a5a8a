import type { Achievements, Meta } from '@playloft/engine/rules';
import { companyOption, houseRule } from '../kits/cardroom/ladder';
import { LADDER } from './ladder';
import { t } from './messages';
import type { Cue, Options } from './state';

const achievements: Achievements<Cue> = [
  { id: 'pegged-out', name: t('Pegged Out'), description: t('Win a game.'), won: true },
  {
    id: 'pair-royal',
    name: t('Pair Royal'),
    description: t('Peg three of a kind.'),
    cue: { kind: 'pegged', seat: 0, for: 'pair', points: { atLeast: 6 } },
  },
  {
    id: 'full-nets',
    name: t('Full Nets'),
    description: t('Show a hand of 20 or more.'),
    cue: { kind: 'shown', seat: 0, points: { atLeast: 20 } },
  },
  {
    id: 'skunk',
    name: t('Left on the Rocks'),
    description: t('Skunk a rival, by 31 holes or more.'),
    cue: { kind: 'skunked', seat: 1 },
  },
  {
    id: 'sharp-eyes',
    name: t('Sharp Eyes'),
    description: t('Win at muggins without missing a point.'),
    won: true,
    leastLevel: 16,
    options: { muggins: 'table' },
    without: { kind: 'pegged', seat: 1, for: 'muggins' },
  },
  {
    id: 'keeper',
    name: t('The New Keeper'),
    description: t('Win Keeper of the Light.'),
    won: true,
    leastLevel: LADDER.length,
  },
];

export const meta: Meta<Options> = {
  slug: 'cribbage',
  name: t('Harbour Cribbage'),
  categories: ['Card Games'],
  tags: {
    otherNames: ['crib', 'fifteen two', 'peg board', 'muggins'],
    subjects: ['cards'],
    kinds: ['classic', 'strategy', 'turn-based'],
    players: 1,
    controls: ['tap', 'drag'],
    length: 'medium',
  },
  color: '#1d5c7a',
  shelf: 1290,
  coins: true,
  seats: { least: 2, most: 2, options: ['target', 'threeForLast', 'lowball', 'muggins'] },
  description: t(
    'Fifteen two, fifteen four, and a pair is six. Race your pegs round a wooden board, with every point counted out for you, through an island league of twenty games that ends at the lighthouse.',
  ),
  help: [
    t(
      'The first peg to reach 121 wins. Of your six cards, give two to the crib, an extra hand that the dealer counts. Then a starter is cut: a jack gives the dealer 2.',
    ),
    t(
      'Take turns to play a card, adding up as you go. Aces count 1 and pictures 10. Peg 2 for making 15 or 31, 2 for a pair, 6 for three alike, 12 for four, and 1 a card for a run of three or more in any order.',
    ),
    t(
      'The count may not pass 31. When neither can play, the last to play pegs 1 for the go, and the count starts again.',
    ),
    t(
      'Then each hand is shown with the starter, the dealer’s last, and then the crib. Each fifteen and each pair scores 2, runs 1 a card, a flush 4 or 5, and the jack of the starter’s suit 1. A crib’s flush needs all five.',
    ),
    t(
      'At the inn, the first dealer’s rival starts 3 ahead. In the cabin it is lowball: the first to the end loses. At the lighthouse it is muggins: count your own hand, and your rival pegs what you miss.',
    ),
    t(
      'A win earns a star, a lead of 12 another, and a lead of 31 a third. Stronger rivals multiply your score for the boards.',
    ),
  ],
  controls: {
    touch: t('Tap two cards for the crib. Then tap a card, or drag it up, to play it.'),
    mouse: t('Click two cards for the crib. Then click a card, or drag it up, to play it.'),
    keyboard: t('Arrows choose and Enter plays. T shows what scores, and H a hint.'),
  },
  levels: LADDER.map(({ name }) => name),
  options: {
    target: {
      label: t('Game to'),
      default: '121',
      choices: [
        { value: '121', label: '121' },
        { value: '61', label: '61' },
      ],
    },
    rivals: companyOption(),
    threeForLast: houseRule(t('Three for last')),
    lowball: houseRule(t('Lowball')),
    muggins: houseRule(t('Muggins')),
  },
  achievements,
};
