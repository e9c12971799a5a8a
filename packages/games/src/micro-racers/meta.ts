import type { Achievements, Meta } from '@playloft/engine/rules';
import { couchOptions } from '../kits/couch/company';
import { t } from './messages';
import type { Cue, Options } from './state';
import { TRACKS } from './tracks';

const achievements: Achievements<Cue> = [
  {
    id: 'top-of-the-box',
    name: t('Top of the Toy Box'),
    description: t('Come first in a race.'),
    cue: { kind: 'finish', seat: 0, place: 1 },
  },
  {
    id: 'fully-wound',
    name: t('Fully Wound'),
    description: t('Let go of a full spring five times in one race.'),
    cue: { kind: 'zoom', seat: 0, percent: 100 },
    times: 5,
  },
  {
    id: 'mint-condition',
    name: t('Mint Condition'),
    description: t('Qualify on the eighth track or later without a knock.'),
    won: true,
    leastLevel: 8,
    without: { kind: 'knock', seat: 0 },
  },
  {
    id: 'collector',
    name: t('Collector’s Item'),
    description: t('Come first on the last track against hard rivals.'),
    cue: { kind: 'finish', seat: 0, place: 1 },
    leastLevel: TRACKS.length,
    options: { rivals: 'hard' },
  },
];

export const meta: Meta<Options> = {
  slug: 'micro-racers',
  name: t('Pull-Back Racers'),
  categories: ['Racing'],
  tags: {
    otherNames: ['toy cars', 'micro racers', 'table top racing', 'mini cars'],
    subjects: ['car', 'toys'],
    kinds: ['driving', '3d', 'party'],
    players: 4,
    controls: ['arrow keys'],
    length: 'quick',
  },
  color: '#f2594b',
  shelf: 360,
  coins: true,
  fairness: { retries: true, steered: true },
  achievements,
  description: t(
    'Race toy cars past the doughnuts, under the daisies and round the pencil pot. Wind your spring in each bend and let it rip, against the computer or up to three friends.',
  ),
  help: [
    t('Your car goes by itself. Finish two laps in first or second place to go through.'),
    t(
      'These are pull-back cars. Hold Wind to slow down and wind the spring, then let go to zoom. It winds far faster while you are turning, so wind in the bend and zoom down the straight.',
    ),
    t(
      'Ramps speed you on. Honey and mud hold you back, and milk, water and ink make you slide. Stray too far, and a hand lifts you back.',
    ),
    t(
      'With friends, everyone shares the screen, and whoever drops too far behind is lifted back into the race.',
    ),
  ],
  controls: {
    touch: t('Hold the arrows to steer, and Wind in a bend. With friends, each has three buttons.'),
    mouse: t('Hold the button and move sideways to steer. Move to the top or the foot to wind.'),
    keyboard: t(
      'Left and Right steer, and Space or Down winds. With friends: A, D and S; the arrows; J, L and K; F, H and G.',
    ),
  },
  keyCaps: ['left', 'right', 'space'],
  levels: TRACKS,
  options: {
    toy: {
      label: t('Car'),
      default: 'cherry',
      choices: [
        { value: 'cherry', label: t('Cherry'), trait: t('Good at everything') },
        {
          value: 'pea',
          label: t('Sweet Pea'),
          trait: t('Turns tightest'),
          earnedBy: 'top-of-the-box',
        },
        { value: 'zip', label: t('Zip'), trait: t('The longest spring'), earnedBy: 'fully-wound' },
        {
          value: 'tonker',
          label: t('Digger'),
          trait: t('Quick off the track'),
          earnedBy: 'mint-condition',
        },
      ],
    },
    ...couchOptions(),
  },
};
