import type { Achievements, Meta } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './rules';

const achievements: Achievements<Cue> = [
  {
    id: 'green-fingers',
    name: t('Green Fingers'),
    description: t('Sow a seed.'),
    cue: { kind: 'sown' },
  },
  {
    id: 'posy',
    name: t('Posy'),
    description: t('Pick five flowers.'),
    cue: { picked: { atLeast: 5 } },
  },
  {
    id: 'florist',
    name: t('Florist'),
    description: t('Pick fifty flowers.'),
    cue: { picked: { atLeast: 50 } },
  },
];

export const meta: Meta = {
  slug: 'window-box',
  name: t('Window Box'),
  categories: ['Casual'],
  tags: {
    otherNames: [],
    subjects: ['flower'],
    kinds: ['idle'],
    players: 1,
    controls: ['tap'],
    length: 'long',
  },
  color: '#58b86a',
  shelf: 2000,
  coins: false,
  keepsWorld: true,
  description: t('Sow flowers, and pick them once they have grown. They grow while you are away.'),
  help: [t('Touch an empty pot to sow it, and a flower in bloom to pick it.')],
  controls: {
    touch: t('Tap a pot.'),
    mouse: t('Click a pot.'),
    keyboard: t('Arrows choose a pot, and Enter sows or picks.'),
  },
  options: {},
  achievements,
};
