import type { Achievements, Meta } from '@playloft/engine/rules';
import { companyOption, houseRule } from '../kits/cardroom/ladder';
import { LADDER } from './ladder';
import { t } from './messages';
import type { Cue, Options } from './state';

const achievements: Achievements<Cue> = [
  { id: 'first-cup', name: t('First Cup'), description: t('Win a game.'), won: true },
  {
    id: 'sure-footed',
    name: t('Sure-Footed'),
    description: t('Make your call in all five rounds.'),
    cue: { kind: 'scored', seat: 0, over: { atLeast: 0 } },
    times: 5,
  },
  {
    id: 'exact-change',
    name: t('Exact Change'),
    description: t('Take exactly your call three times in one game.'),
    cue: { kind: 'scored', seat: 0, over: 0 },
    times: 3,
  },
  {
    id: 'high-pass',
    name: t('High Pass'),
    description: t('Make a call of seven or more.'),
    cue: { kind: 'scored', seat: 0, call: { atLeast: 7 }, over: { atLeast: 0 } },
  },
  {
    id: 'summit',
    name: t('On the Summit'),
    description: t('Win the Summit Cup.'),
    won: true,
    leastLevel: LADDER.length,
  },
];

export const meta: Meta<Options> = {
  slug: 'call-break',
  name: t('Call Break'),
  categories: ['Card Games'],
  tags: {
    otherNames: ['callbreak', 'call bridge', 'lakdi', 'lakadi', 'ghochi', 'tash', 'taas'],
    subjects: ['cards'],
    kinds: ['classic', 'strategy', 'trick-taking', 'turn-based'],
    players: 1,
    controls: ['tap', 'drag'],
    length: 'medium',
  },
  color: '#c2410c',
  shelf: 1340,
  coins: true,
  seats: { least: 4, most: 4, options: ['rounds', 'bonusCall', 'mustTrump', 'spadesLocked'] },
  description: t(
    'Call your tricks, then beat every card you can: there is no ducking here. Five rounds a game, at twenty stops from a lakeside tea stall to a camp under the summit.',
  ),
  help: [
    t(
      'Everyone plays alone, and turns go to the right. Look at your thirteen cards and call how many tricks you will take, from 1 to 13. Spades are always trumps.',
    ),
    t(
      'You must follow suit, and beat the best card so far if you can. Without the suit you must play a spade, if you have one that would be winning. Otherwise play any card.',
    ),
    t(
      'Make your call and you score it, with 0.1 for each extra trick. Miss it and it is taken off. The highest total after five rounds wins.',
    ),
    t('If anyone has no spade, or nothing above a ten, the cards are dealt again.'),
    t(
      'At the festival, a call of eight or more scores 13. On the terraces you must play a spade even when it cannot win. At the camp, spades may not be led until one has been played.',
    ),
    t(
      'A win earns a star, a lead of three points another, and making every call a third. Stronger rivals multiply your score for the boards.',
    ),
  ],
  controls: {
    touch: t('Tap a number to call. Tap a card, or drag it onto the table.'),
    mouse: t('Click a number to call. Click a card, or drag it onto the table.'),
    keyboard: t(
      'Arrows choose and Enter plays. L shows the last trick, T the scores, and H a hint.',
    ),
  },
  levels: LADDER.map(({ name }) => name),
  options: {
    rounds: {
      label: t('Rounds'),
      default: '5',
      choices: [
        { value: '5', label: '5' },
        { value: '3', label: '3' },
      ],
    },
    rivals: companyOption(),
    bonusCall: houseRule(t('A call of 8 scores 13')),
    mustTrump: houseRule(t('Trump even when beaten')),
    spadesLocked: houseRule(t('Spades must be broken')),
  },
  achievements,
};
