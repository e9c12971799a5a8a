import type { Achievements, Meta } from '@playloft/engine/rules';
import { CLIMBS } from './climbs';
import { t } from './messages';
import type { Cue, Options } from './state';

const achievements: Achievements<Cue> = [
  {
    id: 'tree-line',
    name: t('Tree Line'),
    description: t('Beat the Old Oak.'),
    cue: { kind: 'beaten', beast: 'oak' },
  },
  {
    id: 'cold-comfort',
    name: t('Cold Comfort'),
    description: t('Finish six foes with frost in one climb.'),
    cue: { kind: 'beaten', isFrost: true },
    times: 6,
  },
  {
    id: 'snug',
    name: t('Snug'),
    description: t('Have 35 block at once.'),
    cue: { kind: 'blocked', block: { atLeast: 35 } },
  },
  {
    id: 'all-tied-up',
    name: t('All Tied Up'),
    description: t('Tie five cards in one turn.'),
    cue: { kind: 'played', ties: 5 },
  },
  {
    id: 'winter-ascent',
    name: t('Winter Ascent'),
    description: t('Reach the summit In Winter.'),
    won: true,
    leastLevel: CLIMBS.length,
  },
];

export const meta: Meta<Options> = {
  slug: 'card-quest',
  name: t('Marmot Mountain'),
  categories: ['Card Games', 'Adventure'],
  tags: {
    otherNames: ['card quest', 'deck builder', 'deckbuilder', 'roguelike cards'],
    subjects: ['animals', 'mountains'],
    kinds: ['strategy', 'cards'],
    players: 1,
    controls: ['tap'],
    length: 'long',
  },
  color: '#2f8fd6',
  shelf: 120,
  coins: true,
  achievements,
  description: t(
    'Build a deck on the way up a mountain, and tie your cards together: each does more after the right colour. Sixty cards, 18 keepsakes, four climbers and a yeti at the top.',
  ),
  help: [
    t(
      'Pick your way up. In a fight you have five cards and three energy a turn. Each foe shows what it will do next, and block soaks up blows until your next turn.',
    ),
    t(
      'The strip at the foot of a card is its tie. It happens as well if the last card that you played in this turn had that colour and shape. A card that would tie glows, so the order is the puzzle.',
    ),
    t(
      'Frost hurts a foe before it acts, and then drops by one. Whoever is dazed takes half as much again, and whoever is weak deals a quarter less. Might adds to each blow, and grit to each block. From turn 12, foes gain might.',
    ),
    t(
      'Fights give cards and nuts. A crowned beast gives a keepsake too. At a camp you rest or train a card, and beating a slope’s boss heals you fully. Pack shows your deck and keepsakes.',
    ),
    t('From the fourth climb on, each has a rule of its own, which is shown above the mountain.'),
  ],
  controls: {
    touch: t('Tap a card to play it. Tap a foe to aim at it and read its signs.'),
    mouse: t('Click a card to play it. Click a foe to aim at it and read its signs.'),
    keyboard: t('The arrows and Enter choose. In a fight, 1 to 8 play a card and E ends the turn.'),
  },
  levels: CLIMBS.map(({ name }) => name),
  options: {
    climber: {
      label: t('Climber'),
      default: 'marmot',
      choices: [
        { value: 'marmot', label: t('Marnie'), trait: t('Heals after each fight') },
        {
          value: 'stoat',
          label: t('Ermine'),
          trait: t('Every tie adds frost'),
          earnedBy: 'cold-comfort',
        },
        { value: 'tortoise', label: t('Boulder'), trait: t('Block every turn'), earnedBy: 'snug' },
        {
          value: 'squirrel',
          label: t('Hazel'),
          trait: t('Three colours give energy'),
          earnedBy: 'all-tied-up',
        },
      ],
    },
  },
};
