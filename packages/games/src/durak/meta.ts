import type { Achievements, Meta } from '@playloft/engine/rules';
import { companyOption, houseRule } from '../kits/cardroom/ladder';
import { LADDER } from './ladder';
import { t } from './messages';
import type { Cue, Options } from './state';

const achievements: Achievements<Cue> = [
  {
    id: 'no-fool',
    name: t('No Fool'),
    description: t('Get rid of your cards in time.'),
    won: true,
  },
  {
    id: 'hot-potato',
    name: t('Hot Potato'),
    description: t('Pass on three attacks in one game.'),
    cue: { kind: 'passed', seat: 0 },
    times: 3,
  },
  {
    id: 'stone-wall',
    name: t('Stone Wall'),
    description: t('Beat off five cards in one bout.'),
    cue: { kind: 'held', seat: 0, attacks: { atLeast: 5 } },
  },
  {
    id: 'light-hands',
    name: t('Light Hands'),
    description: t('Win without ever picking up.'),
    won: true,
    without: { kind: 'took', seat: 0 },
  },
  {
    id: 'favourite',
    name: t('Grandmother’s Favourite'),
    description: t('Win Nobody’s Fool.'),
    won: true,
    leastLevel: LADDER.length,
  },
];

export const meta: Meta<Options> = {
  slug: 'durak',
  name: t('Durak'),
  categories: ['Card Games'],
  tags: {
    otherNames: ['fool', 'дурак', 'podkidnoy', 'perevodnoy', 'dureń'],
    subjects: ['cards'],
    kinds: ['classic', 'strategy', 'turn-based'],
    players: 1,
    controls: ['tap', 'drag'],
    length: 'medium',
  },
  color: '#b3261e',
  shelf: 1320,
  coins: true,
  seats: { least: 2, most: 4, options: ['passing', 'fullPack', 'throwIn'] },
  description: t(
    'Attack, beat off, throw in, and do not be the last with cards, or you wear the fool’s cap. Twenty games for two to four through a snowy winter, with the throw-in and passing rules.',
  ),
  help: [
    t(
      'Get rid of your cards: the last to hold any is the fool. The pack runs from six up to ace, and the card under the stock shows trumps. The lowest trump attacks first.',
    ),
    t(
      'The attacker plays a card. The defender beats it with a higher one of its suit, or with a trump, or else takes it.',
    ),
    t(
      'Then the attacker, and the others in turn, may throw in cards of any rank on the table: six attacks at most, and no more than the defender has cards for.',
    ),
    t(
      'If all are beaten, they are put aside and the defender attacks next. A defender who takes picks up everything, and misses that turn. All then draw up to six, the attacker first and the defender last.',
    ),
    t(
      'On the train and at the fair, a defender who has beaten nothing yet may add a card of the same rank and pass the whole attack on. On the ice and at the fair, all 52 cards are used.',
    ),
    t(
      'You score 10 for each of your first ten defences, 400 for getting out, 200 for being first, and 25 for each card of the fool’s. Stronger rivals multiply it. Escaping earns a star, being first another, and leaving the fool four cards a third.',
    ),
  ],
  controls: {
    touch: t('Tap a card, or drag it onto the table.'),
    mouse: t('Click a card, or drag it onto the table.'),
    keyboard: t('Arrows choose and Enter plays. H gives a hint.'),
  },
  levels: LADDER.map(({ name }) => name),
  options: {
    rivals: companyOption(),
    passing: houseRule(t('Passing')),
    fullPack: houseRule(t('All 52 cards')),
    throwIn: {
      label: t('Throwing in'),
      default: 'all',
      choices: [
        { value: 'all', label: t('Everyone') },
        { value: 'attacker', label: t('The attacker alone') },
      ],
    },
  },
  achievements,
};
