import type { Achievements, Meta } from '@playloft/engine/rules';
import { companyOption, houseRule } from '../kits/cardroom/ladder';
import { LADDER } from './ladder';
import { t } from './messages';
import type { Cue, Options } from './state';

const achievements: Achievements<Cue> = [
  { id: 'checked-in', name: t('Checked In'), description: t('Win a game.'), won: true },
  {
    id: 'gin',
    name: t('Not a Drop Left'),
    description: t('Go gin.'),
    cue: { kind: 'won', seat: 0, ending: 'gin' },
  },
  {
    id: 'twist',
    name: t('With a Twist'),
    description: t('Undercut a knock.'),
    cue: { kind: 'won', seat: 0, ending: 'undercut' },
  },
  {
    id: 'shutout',
    name: t('Shutters Down'),
    description: t('Win a game to 100 without losing a hand.'),
    won: true,
    without: { kind: 'won', seat: 1 },
    options: { target: '100' },
  },
  {
    id: 'big-gin',
    name: t('A Double'),
    description: t('Go big gin, with all eleven cards.'),
    cue: { kind: 'won', seat: 0, ending: 'bigGin' },
  },
  {
    id: 'golden-lemon',
    name: t('Toast of the Coast'),
    description: t('Win the Golden Lemon.'),
    won: true,
    leastLevel: LADDER.length,
  },
];

export const meta: Meta<Options> = {
  slug: 'gin-rummy',
  name: t('Riviera Gin Rummy'),
  categories: ['Card Games'],
  tags: {
    otherNames: ['gin', 'rummy', 'oklahoma gin', 'straight gin', 'rami', 'ramino'],
    subjects: ['cards'],
    kinds: ['classic', 'strategy', 'turn-based'],
    players: 1,
    controls: ['tap', 'drag'],
    length: 'medium',
  },
  color: '#0e8f9c',
  shelf: 1200,
  coins: true,
  seats: { least: 2, most: 2, options: ['target', 'bigGin', 'oklahoma', 'ginOnly'] },
  description: t(
    'Draw, discard and knock, on a tiled table by the sea. Your melds arrange themselves, so you can watch your rival, who is watching what you pick up. Twenty games, from a lemon grove to a moonlit villa.',
  ),
  help: [
    t(
      'Make melds: three or four cards of a rank, or three or more in a row in one suit. Aces are low. Cards in no meld are deadwood: an ace counts 1, a picture 10, and the rest their number.',
    ),
    t(
      'In each turn, take the top card of the stock or of the pile, then discard another. The first upcard is offered to both players before anyone draws.',
    ),
    t(
      'Knock when a discard leaves you 10 deadwood or less. Your rival lays off what fits your melds, and you score the difference. If your rival is left with no more than you, that is an undercut: your rival scores the difference and 25.',
    ),
    t(
      'No deadwood at all is gin. Nothing may be laid off, and you score 25 more. If only two cards are left in the stock, nobody scores. The first to 100 wins, or the leader after 25 hands.',
    ),
    t(
      'On the beach, eleven melded cards are big gin, for 31. In the harbour, the first upcard sets the limit for knocking, and an ace asks for gin. At the villa, only gin ends a hand.',
    ),
    t(
      'Your score for the boards adds 25 for each hand won and the target for the game, or twice that for a shutout. Stronger rivals multiply it. A win earns a star, a gin another, and holding your rival under half the target a third.',
    ),
  ],
  controls: {
    touch: t('Tap the stock or the pile to draw. Tap a card, or drag it up, to discard.'),
    mouse: t('Click the stock or the pile to draw. Click a card, or drag it up, to discard.'),
    keyboard: t('Arrows choose and Enter plays. T shows the scores, and H a hint.'),
  },
  levels: LADDER.map(({ name }) => name),
  options: {
    target: {
      label: t('Game to'),
      default: '100',
      choices: [
        { value: '100', label: '100' },
        { value: '50', label: '50' },
      ],
    },
    rivals: companyOption(),
    bigGin: houseRule(t('Big gin')),
    oklahoma: houseRule(t('The upcard sets the limit')),
    ginOnly: houseRule(t('Gin only')),
  },
  achievements,
};
