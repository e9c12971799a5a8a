/** What the catalogue says about Kart Cup. */
import { type Achievements, type Choice, type Meta, strengthOption } from '@playloft/engine/rules';
import { DRIVER_IDS, type DriverId, DRIVERS } from './drivers';
import { t } from './messages';
import type { Options } from './rules';
import { type Cue, PLAYER } from './state';
import { LEVELS } from './tracks';

const achievements: Achievements<Cue> = [
  {
    id: 'chequered-flag',
    name: t('Chequered Flag'),
    description: t('Come first in a race.'),
    cue: { kind: 'finish', kart: PLAYER, place: 1 },
  },
  {
    id: 'purple-patch',
    name: t('Purple Patch'),
    description: t('Hold three drifts until their sparks turn purple, in one run.'),
    cue: { kind: 'boost', kart: PLAYER, from: 'drift', tier: 3 },
    times: 3,
  },
  {
    id: 'back-roads',
    name: t('Back Roads'),
    description: t('Take the short cut three times, and reach the podium.'),
    cue: { kind: 'cut', kart: PLAYER },
    times: 3,
    won: true,
  },
  {
    id: 'not-a-scratch',
    name: t('Not a Scratch'),
    description: t('Come first without once being spun round.'),
    cue: { kind: 'finish', kart: PLAYER, place: 1 },
    without: { kind: 'hit', kart: PLAYER },
  },
  {
    id: 'gold-cup',
    name: t('Gold Cup'),
    description: t('Win a whole cup.'),
    cue: { kind: 'cup', place: 1 },
  },
  {
    id: 'star-champion',
    name: t('Star Champion'),
    description: t('Win the Star Cup against hard rivals.'),
    cue: { kind: 'cup', place: 1 },
    leastLevel: LEVELS.length,
    options: { rivals: 'hard' },
  },
];

const GARAGE: Record<DriverId, Pick<Choice, 'trait' | 'earnedBy'>> = {
  fox: { trait: t('Good at everything') },
  rabbit: { trait: t('Quickest away') },
  frog: { trait: t('Turns tightest'), earnedBy: 'chequered-flag' },
  bear: { trait: t('Fastest, but heavy'), earnedBy: 'gold-cup' },
  cat: { trait: t('Light and nimble'), earnedBy: 'purple-patch' },
  penguin: { trait: t('Fast in long bends'), earnedBy: 'back-roads' },
  pig: { trait: t('Shoves hard'), earnedBy: 'not-a-scratch' },
  robot: { trait: t('Fast on the straight'), earnedBy: 'star-champion' },
};

export const meta: Meta<Options> = {
  slug: 'kart-cup',
  name: t('Kart Cup'),
  categories: ['Racing'],
  tags: {
    otherNames: ['go kart', 'karting', 'kart racer', 'grand prix'],
    subjects: ['car', 'animals'],
    kinds: ['driving', '3d', 'drift'],
    players: 1,
    controls: ['arrow keys'],
    length: 'quick',
  },
  color: '#1f9bf0',
  shelf: 70,
  coins: true,
  fairness: { retries: true, steered: true },
  achievements,
  description: t(
    'Drift, boost and rocket your way past seven rivals in 3D. Twelve tracks in three cups run from a meadow to the moon, and every one hides a short cut.',
  ),
  help: [
    t(
      'Your kart accelerates by itself. Finish in the first three to win. After its four tracks, each cup runs them in a row for points.',
    ),
    t(
      'Hold Drift as you steer into a bend. The sparks turn blue, orange and then purple: let go for a boost. Press Drift in a jump for a trick, and just after the count of one for a flying start.',
    ),
    t(
      'Crates hold an item. A chilli boosts, a rocket chases the kart ahead, honey trips the one behind, a bubble stops one hit, a comet makes you unstoppable, and a storm shrinks everyone in front.',
    ),
    t(
      'Each gem makes you a little faster, up to ten. The verge and the short cut’s dirt slow you, unless you are boosting.',
    ),
    t('Rusty and Clover race from the start. Each badge brings another driver to the garage.'),
  ],
  controls: {
    touch: t('Hold the arrows to steer, hold Drift in a bend, and tap Item.'),
    mouse: t(
      'Hold the button and move sideways to steer. Go far out to drift. Right-click uses the item.',
    ),
    keyboard: t(
      'Left and Right steer, Space drifts, X or E uses the item, and Down brakes. On a gamepad, A or RB drifts, and B or LB uses the item.',
    ),
  },
  keyCaps: ['left', 'right', 'space'],
  levels: LEVELS.map(({ name }) => name),
  options: {
    driver: {
      label: t('Driver'),
      default: 'fox',
      choices: DRIVER_IDS.map((value) => ({ value, label: DRIVERS[value].name, ...GARAGE[value] })),
    },
    rivals: strengthOption(t('Rivals')),
  },
};
