import type { Achievements, Meta } from '@playloft/engine/rules';
import { DAYS } from './days';
import { t } from './messages';
import type { Cue, Options } from './state';

const achievements: Achievements<Cue> = [
  {
    id: 'first-harvest',
    name: t('First Harvest'),
    description: t('Keep the vegetables for a day.'),
    won: true,
  },
  {
    id: 'drover',
    name: t('Drover'),
    description: t('Walk animals 15 times in a day, and win it.'),
    cue: { kind: 'walked' },
    times: 15,
    won: true,
  },
  {
    id: 'all-home-safe',
    name: t('All Home Safe'),
    description: t('Win without losing an animal, from day 6 on.'),
    without: { kind: 'lost' },
    won: true,
    leastLevel: 6,
  },
  {
    id: 'bear-scarer',
    name: t('Bear Scarer'),
    description: t('Send a bear packing.'),
    cue: { kind: 'routed', raider: 'bear' },
  },
  {
    id: 'best-in-show',
    name: t('Best in Show'),
    description: t('Win Harvest Home with every rake unused.'),
    without: { kind: 'rake' },
    won: true,
    leastLevel: DAYS.length,
  },
];

export const meta: Meta<Options> = {
  slug: 'garden-guard',
  name: t('Barnyard Guard'),
  categories: ['Action', 'Casual'],
  tags: {
    otherNames: ['garden guard', 'lane defence', 'lane defense', 'farm defence'],
    subjects: ['animals', 'farm'],
    kinds: ['strategy'],
    players: 1,
    controls: ['tap'],
    length: 'medium',
  },
  color: '#5cb82e',
  shelf: 170,
  coins: true,
  fairness: { retries: true },
  achievements,
  description: t(
    'Rats, foxes and a bear are after the vegetables. Pay in eggs to post 21 farm animals across five lanes, and march them to wherever the trouble is. A new animal joins on each of 20 days.',
  ),
  help: [
    t(
      'Choose your team, then pick an animal and a place for it. Animals cost eggs. Hens lay them, and a basket of 25 comes every seven seconds.',
    ),
    t(
      'Your guards have legs. Pick one and then an empty place, and it walks there for nothing, though it cannot act for three seconds. One duck can cover several lanes.',
    ),
    t(
      'A rake at the end of each lane clears it once. If a raider gets through a second time, the day is lost. An animal that is sent home gives back up to half its price.',
    ),
  ],
  controls: {
    touch: t('Tap an animal, then a place. Or drag it there.'),
    mouse: t('Click an animal, then a place. Or drag it there.'),
    keyboard: t(
      '1 to 7 pick an animal. The arrows and Enter choose a place, Backspace lets go, and F doubles the speed.',
    ),
  },
  levels: DAYS,
  options: {
    farmer: {
      label: t('Farmer'),
      default: 'granny',
      choices: [
        { value: 'granny', label: t('Granny Marrow'), trait: t('Starts with 50 more eggs') },
        { value: 'bo', label: t('Bo'), trait: t('Animals walk in one second'), earnedBy: 'drover' },
        {
          value: 'vet',
          label: t('Doctor Dock'),
          trait: t('Animals slowly heal'),
          earnedBy: 'all-home-safe',
        },
        {
          value: 'tom',
          label: t('Big Tom'),
          trait: t('Has a team of seven'),
          earnedBy: 'bear-scarer',
        },
      ],
    },
  },
};
