import type { Achievements, Meta } from '@playloft/engine/rules';
import { LEVELS } from './levels';
import { t } from './messages';
import type { Cue } from './rules';

const achievements: Achievements<Cue> = [
  { id: 'lamplighter', name: t('Lamplighter'), description: t('Light every lantern.'), won: true },
  { id: 'light-touch', name: t('Light Touch'), description: t('Finish in par.'), leastScore: 1000 },
  {
    id: 'festival',
    name: t('Festival'),
    description: t('Finish the last level.'),
    won: true,
    leastLevel: LEVELS.length,
  },
];

export const meta: Meta = {
  slug: 'night-lights',
  name: t('Night Lights'),
  categories: ['Puzzle'],
  tags: {
    otherNames: ['lights out'],
    subjects: ['lantern'],
    kinds: ['logic'],
    players: 1,
    controls: ['tap'],
    length: 'quick',
  },
  color: '#2b2470',
  shelf: 2000,
  coins: true,
  description: t('Light every lantern. Each one that you touch switches its neighbours too.'),
  help: [t('Touch a lantern to switch it and the four beside it. Fewer touches score more.')],
  controls: {
    touch: t('Tap a lantern.'),
    mouse: t('Click a lantern.'),
    keyboard: t('Arrows choose a lantern, and Enter switches it. U undoes and H hints.'),
  },
  levels: LEVELS.map(({ name }) => name),
  options: {},
  achievements,
};
