import type { Achievements, Meta } from '@playloft/engine/rules';
import { companyOption, houseRule } from '../kits/cardroom/ladder';
import { LADDER } from './ladder';
import { t } from './messages';
import type { Cue, Options } from './state';

const achievements: Achievements<Cue> = [
  { id: 'good-catch', name: t('Good Catch'), description: t('Win a game.'), won: true },
  {
    id: 'lucky-dip',
    name: t('Lucky Dip'),
    description: t('Fish out the very creature that you asked for.'),
    cue: { kind: 'lucky', seat: 0 },
  },
  {
    id: 'big-haul',
    name: t('Big Haul'),
    description: t('Be handed three cards at once.'),
    cue: { kind: 'given', seat: 0, count: 3 },
  },
  {
    id: 'gold',
    name: t('Sunken Treasure'),
    description: t('Collect the golden set.'),
    cue: { kind: 'set', seat: 0, isGolden: true },
  },
  {
    id: 'top-angler',
    name: t('Top Angler'),
    description: t('Win Top of the World.'),
    won: true,
    leastLevel: LADDER.length,
  },
];

export const meta: Meta<Options> = {
  slug: 'go-fish',
  name: t('Go Fish Lagoon'),
  categories: ['Card Games', 'Kids Games'],
  tags: {
    otherNames: ['go fish', 'happy families', 'quartets', 'authors'],
    subjects: ['cards', 'animals', 'fish'],
    kinds: ['classic', 'memory', 'turn-based'],
    players: 1,
    controls: ['tap'],
    length: 'quick',
  },
  color: '#0a9bd6',
  shelf: 1470,
  coins: true,
  seats: { least: 2, most: 4, options: ['pairs', 'golden', 'oneTry'] },
  description: t(
    'Have you got a crab? Ask a seal, an otter or a polar bear for picture cards, and fish in the pond when they say no. Everything is asked in pictures, so nobody needs to read.',
  ),
  help: [
    t(
      'Tap one of your cards to ask for that creature. With more than one friend at the table, then tap whom to ask. The dots on a card show how many of it you have.',
    ),
    t(
      'If they have any, you get them all and ask again. If not, go fish: tap the pond. Catch the creature that you asked for, and you ask again too.',
    ),
    t(
      'On the beach two alike make a set, and later it takes all four. Whoever has the most sets when the cards run out wins. An empty hand takes a card from the pond.',
    ),
    t('Watch what the others ask for: they must have one of those!'),
    t(
      'At the wreck, one golden creature’s set counts three. On the ice, everyone has only one try in each turn.',
    ),
    t(
      'A win earns a star, a lead of two sets another, and a lead of four a third. Each card in your sets scores 5, and a win 300 and more. Cleverer friends multiply it.',
    ),
  ],
  controls: {
    touch: t('Tap a card, then a friend. Tap the pond to fish.'),
    mouse: t('Click a card, then a friend. Click the pond to fish.'),
    keyboard: t('Arrows choose and Enter asks. H gives a hint.'),
  },
  levels: LADDER.map(({ name }) => name),
  options: {
    rivals: companyOption(),
    pairs: houseRule(t('Pairs are sets')),
    golden: houseRule(t('A golden creature')),
    oneTry: houseRule(t('One try a turn')),
  },
  achievements,
};
