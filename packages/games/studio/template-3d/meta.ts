import type { Achievements, Meta } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './rules';

const achievements: Achievements<Cue> = [
  {
    id: 'busy-bee',
    name: t('Busy Bee'),
    description: t('Pass five hedges.'),
    cue: { kind: 'passed' },
    times: 5,
  },
  {
    id: 'far-afield',
    name: t('Far Afield'),
    description: t('Pass twenty hedges.'),
    cue: { kind: 'passed' },
    times: 20,
  },
  {
    id: 'home-to-the-hive',
    name: t('Home to the Hive'),
    description: t('Pass every hedge.'),
    won: true,
  },
];

export const meta: Meta = {
  slug: 'bee-line',
  name: t('Bee Line'),
  categories: ['Arcade'],
  tags: {
    otherNames: ['lane runner'],
    subjects: ['bee'],
    kinds: ['3d', 'reflex'],
    players: 1,
    controls: ['arrow keys', 'tap'],
    length: 'quick',
  },
  color: '#3fb34a',
  shelf: 2000,
  coins: true,
  description: t('Fly a bee through the gap in each hedge, as they come faster and faster.'),
  help: [t('Each hedge has one gap. Change lane to fly through it.')],
  controls: {
    touch: t('Tap either side of the path.'),
    mouse: t('Click either side of the path.'),
    keyboard: t('Left and Right change lane.'),
  },
  keyCaps: ['left', 'right'],
  options: {},
  achievements,
};
