import type { Achievements, Meta } from '@playloft/engine/rules';
import { companyOption, houseRule } from '../kits/cardroom/ladder';
import { LADDER } from './ladder';
import { t } from './messages';
import type { Cue, Options } from './state';

const achievements: Achievements<Cue> = [
  {
    id: 'first-pot',
    name: t('First Pot'),
    description: t('Win a pot.'),
    cue: { kind: 'won', seat: 0 },
  },
  {
    id: 'straight-face',
    name: t('Straight Face'),
    description: t('Take eight pots in one tournament without showing your cards.'),
    cue: { kind: 'won', seat: 0, with: null },
    times: 8,
  },
  {
    id: 'full-house',
    name: t('No Room at the Inn'),
    description: t('Win a showdown with a full house.'),
    cue: { kind: 'won', seat: 0, with: 'fullHouse' },
  },
  {
    id: 'out-of-town',
    name: t('Out of Town'),
    description: t('Knock out three rivals in one tournament.'),
    cue: { kind: 'out', by: 0 },
    times: 3,
  },
  {
    id: 'high-noon',
    name: t('Last One Standing'),
    description: t('Win High Noon.'),
    won: true,
    leastLevel: LADDER.length,
  },
];

export const meta: Meta<Options> = {
  slug: 'holdem-table',
  name: t('High Noon Hold’em'),
  categories: ['Casino', 'Card Games'],
  tags: {
    otherNames: ['poker', 'texas holdem', 'hold em', 'no limit', 'sit and go'],
    subjects: ['cards'],
    kinds: ['classic', 'strategy', 'turn-based'],
    players: 1,
    controls: ['tap'],
    length: 'long',
  },
  color: '#9c4a1a',
  shelf: 1410,
  coins: false,
  description: t(
    'Sit down with five characters of the desert trail, and outlast them at hold’em. A coach shows your chances beside the price of each call. It is played for points: nothing is staked or bought.',
  ),
  help: [
    t(
      'You get two cards, and five more are dealt for everyone: three, then one, then one. The best five of your seven make your hand. The Hands button lists them in order.',
    ),
    t(
      'There is a round of betting before each deal and after the last. Check if nobody has bet, call to match a bet, raise it, or fold. A raise is at least as large as the last one.',
    ),
    t(
      'Whoever is all in can win only as much from each rival as they put in. The rest goes to a side pot. Equal hands share.',
    ),
    t(
      'The two after the button post blinds, which rise every five hands. Run out of chips and you are out. To move on, finish in the top three at the campfire, in the top two in the saloon and the mine, and first on Main Street.',
    ),
    t(
      'The saloon adds antes. In the mine no raise may be larger than the pot. On Main Street everyone starts with twice the chips.',
    ),
    t(
      'The coach deals the hand out many times against random cards. A call pays when your chance is above its price, but someone who bets usually holds better than random.',
    ),
    t(
      'Places score 1,000, 500, 250, 100, 40 and 10 points, which stronger rivals multiply. Chips have no value, and the game earns no coins.',
    ),
  ],
  controls: {
    touch: t('Tap Fold, Call or Raise, and then the size of a raise.'),
    mouse: t('Click Fold, Call or Raise, and then the size of a raise.'),
    keyboard: t('Arrows choose and Enter bets. T lists the hands, and H gives a hint.'),
  },
  levels: LADDER.map(({ name }) => name),
  options: {
    coach: {
      label: t('Odds coach'),
      default: 'yes',
      choices: [
        { value: 'yes', label: t('On') },
        { value: 'no', label: t('Off') },
      ],
    },
    rivals: companyOption(),
    antes: houseRule(t('Antes')),
    potLimit: houseRule(t('Pot limit')),
    deep: houseRule(t('Double stacks')),
  },
  achievements,
};
