import type { Achievements, Meta } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './mine';

const achievements: Achievements<Cue> = [
  {
    id: 'runs-itself',
    name: t('Feet Up'),
    description: t('Have three managers at work.'),
    cue: { kind: 'hired', managers: { atLeast: 3 } },
  },
  {
    id: 'full-crew',
    name: t('Full Crew'),
    description: t('Bring a shaft to level 50.'),
    cue: { kind: 'upgraded', isMilestone: true, level: { atLeast: 50 } },
  },
  {
    id: 'night-shift',
    name: t('Night Shift'),
    description: t('Come back to an hour’s takings.'),
    cue: { kind: 'returned', seconds: { atLeast: 3600 }, worth: { atLeast: 1 } },
  },
  {
    id: 'new-ground',
    name: t('New Ground'),
    description: t('Move on to a new mine.'),
    cue: { kind: 'moved' },
  },
  {
    id: 'curator',
    name: t('Curator'),
    description: t('Uncover ten finds.'),
    cue: { kind: 'found', finds: { atLeast: 10 } },
  },
  {
    id: 'the-core',
    name: t('All the Way Down'),
    description: t('Uncover the last find, 500 m down.'),
    cue: { kind: 'found', depth: 19 },
  },
];

export const meta: Meta = {
  slug: 'idle-mine',
  name: t('Molehill Mine'),
  categories: ['Casual'],
  tags: {
    otherNames: ['idle mine', 'tycoon'],
    subjects: ['mining', 'mole'],
    kinds: ['idle', 'management'],
    players: 1,
    controls: ['tap'],
    length: 'long',
  },
  color: '#d9772b',
  shelf: 160,
  coins: false,
  keepsWorld: true,
  achievements,
  description: t(
    'Run a mine with a crew of moles. Hire managers, earn while you are away, and dig through twenty depths to the heart of the world, with a strange find in every one.',
  ),
  help: [
    t(
      'Moles dig ore, the lift brings it up, and the cart sells it. Tap each to send it on its way, and tap again to hurry it. A manager sends it for you.',
    ),
    t(
      'You earn only as fast as the slowest of the three, which is marked, so spend on that. A shaft doubles its yield at levels 10, 25, 50 and beyond.',
    ),
    t(
      'Level 10 also uncovers the find in a shaft’s wall. Each find helps in its own way, for good.',
    ),
    t('Managers work on for two hours while you are away, or longer once you have earned it.'),
    t(
      'When the going gets slow, move on to a new mine. You keep your finds, and gain stars that buy lasting bonuses.',
    ),
  ],
  controls: {
    touch: t('Tap a crew or a button. Hold a button to keep buying. Drag to look up and down.'),
    mouse: t(
      'Click a crew or a button. Hold a button to keep buying. Scroll or drag to look up and down.',
    ),
    keyboard: t(
      'Arrows choose and Enter presses. L and C send the lift and the cart, T blows the whistle and G catches a glow bug. B sets how many levels to buy, F opens the finds and N the stars.',
    ),
  },
  options: {},
};
