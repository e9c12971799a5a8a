import { type Achievements, type Meta, strengthOption } from '@playloft/engine/rules';
import { PLANS } from './beaches';
import { t } from './messages';
import type { Cue, Options } from './state';
import { TOP_RANK } from './towers';

const achievements: Achievements<Cue> = [
  {
    id: 'king-of-the-castle',
    name: t('King of the Castle'),
    description: t('Hold a beach.'),
    won: true,
  },
  {
    id: 'wet-feet',
    name: t('Wet Feet'),
    description: t('Build or raise six times on wet sand, and win.'),
    cue: { kind: 'built', isWet: true },
    times: 6,
    won: true,
  },
  {
    id: 'master-mason',
    name: t('Master Mason'),
    description: t('Raise three towers to the top rank on one beach.'),
    cue: { kind: 'built', rank: TOP_RANK },
    times: 3,
  },
  {
    id: 'not-a-grain',
    name: t('Not a Grain'),
    description: t('Let nothing reach the castle, from beach 5 on.'),
    without: { kind: 'breach' },
    won: true,
    leastLevel: 5,
  },
  {
    id: 'canute',
    name: t('Turn Back the Tide'),
    description: t('Hold the Spring Tide against a medium sea.'),
    won: true,
    leastLevel: PLANS.length,
    options: { sea: 'medium' },
  },
];

export const meta: Meta<Options> = {
  slug: 'tower-keep',
  name: t('Sandcastle Keep'),
  categories: ['Action', 'Adventure'],
  tags: {
    otherNames: ['tower keep', 'tower defence', 'tower defense', 'td'],
    subjects: ['beach', 'castle'],
    kinds: ['strategy', 'upgrades'],
    players: 1,
    controls: ['tap'],
    length: 'medium',
  },
  color: '#f2a52e',
  shelf: 60,
  coins: true,
  fairness: { retries: true },
  achievements,
  description: t(
    'Crabs, gulls and a lobster king want your sandcastle. Build six kinds of seaside tower, each with two branches, on twenty beaches where the tide puts out whatever stands on wet sand.',
  ),
  help: [
    t(
      'Pick a marked plot and build a tower, then send the wave. Beaten foes pay shells. The castle falls when its 20 walls are gone.',
    ),
    t(
      'Wet sand is darker, and everything on it costs two fifths less. But every third wave comes at high tide, and towers on wet sand are under water until it ends.',
    ),
    t(
      'Pick a tower to raise it, sell it or change its aim. Its third rank is a choice of two branches. A tower sells for all it cost until the next wave, and for 70% after.',
    ),
    t('Your helper acts on every foe at once, and then rests for 50 seconds.'),
  ],
  controls: {
    touch: t('Tap a plot or a tower, then a choice.'),
    mouse: t('Click a plot or a tower, then a choice.'),
    keyboard: t(
      'The arrows move between plots and buttons, Enter chooses, and Backspace closes. N sends the wave, F doubles the speed and H calls the helper.',
    ),
  },
  levels: PLANS.map(({ name }) => name),
  options: {
    helper: {
      label: t('Helper'),
      default: 'ball',
      choices: [
        { value: 'ball', label: t('Beach Ball'), trait: t('Bruises every foe') },
        {
          value: 'wave',
          label: t('Backwash'),
          trait: t('Drags every foe back'),
          earnedBy: 'wet-feet',
        },
        {
          value: 'ice',
          label: t('Ice Lolly'),
          trait: t('Freezes all for four seconds'),
          earnedBy: 'master-mason',
        },
        {
          value: 'hat',
          label: t('Sun Hat'),
          trait: t('Is passed round for shells'),
          earnedBy: 'not-a-grain',
        },
      ],
    },
    sea: strengthOption(t('Sea')),
  },
};
