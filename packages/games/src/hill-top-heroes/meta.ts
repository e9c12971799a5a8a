/** What the catalogue says about Hill Top Heroes. */
import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';
import { TRACKS } from './tracks';
import type { Options } from './vehicles';

export const meta: Meta<Options> = {
  slug: 'hill-top-heroes',
  name: t('Hill Top Heroes'),
  categories: ['Racing', 'Adventure'],
  tags: {
    otherNames: ['hill climb racing', 'off-road', 'monster truck', 'jeep', '4x4'],
    subjects: ['car', 'truck'],
    kinds: ['driving', 'stunt', 'physics'],
    players: 1,
    controls: ['arrow keys'],
    length: 'quick',
  },
  color: '#58c4f6',
  shelf: 20,
  coins: true,
  fairness: { retries: true, designed: true },
  description: t(
    'Bounce a buggy, a tractor or a rocket car over meadows, glaciers, dunes, volcanoes and the Moon. Watch your fuel, flip off the ramps and land on your wheels across 33 tracks.',
  ),
  help: [
    t(
      'Reach the flag before the tank runs dry. Every red can fills it. The run ends if your helmet hits the ground.',
    ),
    t(
      'Press Gas afresh in the air to spin backwards, or Brake to spin forwards. Long jumps and whole flips score extra, if you land them.',
    ),
    t(
      'Snow has little grip, and the Moon has little gravity. Gather every coin for a second star, and land a flip for the third.',
    ),
    t(
      'Desert winds push you on and hold you back, and a volcano’s vents throw you up. In a cavern, take the ramps slowly: the roof is as hard as the ground. Its third star is for a finish within 75 seconds.',
    ),
  ],
  controls: {
    touch: t('Hold Gas or Brake, or either side of the screen.'),
    mouse: t('Hold the right side for gas and the left side to brake.'),
    keyboard: t('Right is gas, and Left is brake and reverse.'),
  },
  keyCaps: ['left', 'right'],
  levels: TRACKS.map(({ name }) => name),
  options: {
    vehicle: {
      label: t('Vehicle'),
      default: 'buggy',
      choices: [
        { value: 'buggy', label: t('Buggy'), trait: t('Good at everything') },
        {
          value: 'tractor',
          label: t('Tractor'),
          trait: t('Slow, and grips anything'),
          earnedBy: 'head-over-wheels',
        },
        {
          value: 'rover',
          label: t('Moon rover'),
          trait: t('Spins fast in the air'),
          earnedBy: 'frequent-flyer',
        },
        {
          value: 'rocket',
          label: t('Rocket car'),
          trait: t('Fast and thirsty'),
          earnedBy: 'escape-velocity',
        },
      ],
    },
    ramps: {
      label: t('Ramps'),
      default: 'steep',
      choices: [
        { value: 'steep', label: t('Steep') },
        { value: 'gentle', label: t('Gentler on early tracks') },
      ],
    },
  },
  achievements,
};
