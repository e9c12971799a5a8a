import type { Achievements, Meta } from '@playloft/engine/rules';
import { t } from './messages';
import { PASSES } from './passes';
import type { Cue, Options } from './state';

const achievements: Achievements<Cue> = [
  { id: 'lamplighter', name: t('Lamplighter'), description: t('Win a medal.'), won: true },
  {
    id: 'sky-full',
    name: t('A Sky Full'),
    description: t('Light every lantern on a pass.'),
    cue: { kind: 'lantern', unlit: 0 },
  },
  {
    id: 'not-a-drop',
    name: t('Not a Drop Spilt'),
    description: t('Win on the sixth pass or later, without a crash.'),
    won: true,
    leastLevel: 6,
    without: { kind: 'crash' },
  },
  {
    id: 'king-of-the-pass',
    name: t('King of the Pass'),
    description: t('Win gold on the tenth pass or later.'),
    cue: { kind: 'finish', medal: 3 },
    leastLevel: 10,
  },
  {
    id: 'happy-new-year',
    name: t('Happy New Year'),
    description: t('Win a medal on the last pass.'),
    won: true,
    leastLevel: PASSES.length,
  },
];

export const meta: Meta<Options> = {
  slug: 'drift-kings',
  name: t('Lantern Drift'),
  categories: ['Racing'],
  tags: {
    otherNames: ['drifting', 'drift kings', 'touge', 'mountain pass'],
    subjects: ['car', 'night'],
    kinds: ['driving', '3d', 'drift'],
    players: 1,
    controls: ['arrow keys'],
    length: 'quick',
  },
  color: '#b23ad6',
  shelf: 280,
  coins: true,
  fairness: { retries: true, steered: true, designed: true },
  achievements,
  description: t(
    'The festival starts at dusk, and its lanterns are not lit. Drift past each one to send it into the sky, and chain your slides down twenty mountain passes in five very different cars.',
  ),
  help: [
    t(
      'Steering throws the car sideways. Hold it for a deep slide, or tap it to keep a shallow one. The handbrake slides deeper still, for hairpins.',
    ),
    t(
      'Slide over the glowing strip by a lantern to light it. Each lantern raises your multiplier, up to six.',
    ),
    t(
      'A slide’s points are not yours until you pass under a gate or straighten up. A crash loses them, and rubbing a wall wears them away. Straightening up for too long ends the multiplier, so weave along the straights.',
    ),
    t(
      'Wet road and ice make the car run wide. Reach the last gate with enough points for a medal.',
    ),
  ],
  controls: {
    touch: t('Hold the arrows to slide, and Handbrake for a hairpin.'),
    mouse: t(
      'Hold the button and move sideways to slide. Move to the top or the foot for the handbrake.',
    ),
    keyboard: t('Left and Right slide. Space or Down is the handbrake.'),
  },
  keyCaps: ['left', 'right', 'space'],
  levels: PASSES.map(({ name }) => name),
  options: {
    car: {
      label: t('Car'),
      default: 'firefly',
      choices: [
        { value: 'firefly', label: t('Firefly'), trait: t('Smooth and balanced') },
        {
          value: 'plum',
          label: t('Plum'),
          trait: t('Slow, and quick to flick'),
          earnedBy: 'lamplighter',
        },
        {
          value: 'thunder',
          label: t('Thunder'),
          trait: t('Heavy, with deep slides'),
          earnedBy: 'sky-full',
        },
        {
          value: 'noodle',
          label: t('Noodle Van'),
          trait: t('Goes almost sideways'),
          earnedBy: 'not-a-drop',
        },
        {
          value: 'dragon',
          label: t('Dragon'),
          trait: t('Fierce and very fast'),
          earnedBy: 'king-of-the-pass',
        },
      ],
    },
  },
};
