import type { Achievements, Meta } from '@playloft/engine/rules';
import { rivalOptions, type Rivals } from '../kits/board/rivals';
import type { Cue, Options } from './match';
import { t } from './messages';
import { LONG_RUN, YACHT } from './scoring';

export const RIVALS: Rivals = {
  easy: { name: t('Puddle'), animal: 'frog' },
  medium: { name: t('Bruno'), animal: 'bear' },
  hard: { name: t('Minerva'), animal: 'owl' },
};

const achievements: Achievements<Cue> = [
  { id: 'maiden-voyage', name: t('Maiden Voyage'), description: t('Win a game.'), won: true },
  {
    id: 'upper-deck',
    name: t('Upper Deck'),
    description: t('Earn the bonus of 35.'),
    cue: { kind: 'scored', seat: 0, earnsBonus: true },
  },
  {
    id: 'yacht',
    name: t('Yacht Ahoy'),
    description: t('Score five alike.'),
    cue: { kind: 'scored', seat: 0, box: YACHT, points: 50 },
  },
  {
    id: 'plain-sailing',
    name: t('Plain Sailing'),
    description: t('Score a run of five with one throw.'),
    cue: { kind: 'scored', seat: 0, box: LONG_RUN, points: 40, throws: 1 },
  },
  {
    id: 'commodore',
    name: t('Commodore'),
    description: t('Beat Minerva with 300 or more.'),
    options: { opponent: 'hard' },
    cue: { kind: 'scored', seat: 0, total: { atLeast: 300 } },
    won: true,
  },
];

export const meta: Meta<Options> = {
  slug: 'yacht-dice',
  name: t('Yacht Dice'),
  categories: ['Board', 'Casual'],
  tags: {
    otherNames: ['yatzy', 'five dice', 'generala', 'dice poker'],
    subjects: ['dice', 'sea'],
    kinds: ['classic', 'turn-based'],
    players: 2,
    controls: ['tap'],
    length: 'medium',
  },
  color: '#1878c8',
  shelf: 1380,
  coins: true,
  seats: { least: 2, most: 2, options: [] },
  achievements,
  description: t(
    'Five dice, three throws and thirteen boxes to fill, on a yacht’s deck. Every box shows what it would score, and a hint knows the odds.',
  ),
  help: [
    t(
      'Throw up to three times, keeping any dice between throws. Then fill one box, even if it scores nothing. After thirteen turns each, the higher total wins.',
    ),
    t(
      'The first six boxes add up the dice of one face. If they reach 63, which is three of each, you get 35 more.',
    ),
    t(
      'Three alike, four alike and chance add up all five dice. A full house, three and two, is 25. A run of four is 30, a run of five 40, and five alike, a yacht, 50.',
    ),
    t(
      'Each later yacht earns 100, if you scored the first. It goes in its own face’s box if that is open, and otherwise counts as any pattern.',
    ),
    t('You score twice your total, and 500 for a win. Bruno doubles that and Minerva triples it.'),
  ],
  controls: {
    touch: t('Tap dice to keep them, tap Throw, and tap a box to fill it.'),
    mouse: t('Click dice to keep them, click Throw, and click a box to fill it.'),
    keyboard: t('Arrows choose a die, the button or a box, and Enter takes it. H hints.'),
  },
  options: rivalOptions(RIVALS),
};
