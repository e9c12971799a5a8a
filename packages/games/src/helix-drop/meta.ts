import type { Achievements, Meta } from '@playloft/engine/rules';
import { LEVELS } from './levels';
import { t } from './messages';
import type { Cue, Options } from './rules';

const achievements: Achievements<Cue> = [
  { id: 'down-to-earth', name: t('Down to Earth'), description: t('Reach the nest.'), won: true },
  {
    id: 'full-brood',
    name: t('Full Brood'),
    description: t('Bring all three chicks home, from level 4 on.'),
    cue: { kind: 'chick', chicks: 3 },
    won: true,
    leastLevel: 4,
  },
  {
    id: 'almost-flying',
    name: t('Almost Flying'),
    description: t('Dive past twelve floors without touching one.'),
    cue: { kind: 'pass', dive: 12 },
  },
  {
    id: 'timber',
    name: t('Timber!'),
    description: t('Smash eight floors of one tree.'),
    cue: { kind: 'smash' },
    times: 8,
  },
  {
    id: 'unruffled',
    name: t('Unruffled'),
    description: t('Come down a tree of the night wood unhurt.'),
    without: { kind: 'hurt' },
    won: true,
    leastLevel: 19,
  },
];

export const meta: Meta<Options> = {
  slug: 'helix-drop',
  name: t('Kiwi Drop'),
  categories: ['Arcade', 'Casual'],
  tags: {
    otherNames: ['helix drop', 'spiral tower', 'ball drop', 'tower fall'],
    subjects: ['animals', 'birds'],
    kinds: ['3d', 'reflex'],
    players: 1,
    controls: ['drag', 'arrow keys'],
    length: 'quick',
  },
  color: '#3cb54a',
  shelf: 740,
  coins: true,
  fairness: { retries: true, steered: true },
  achievements,
  description: t(
    'A kiwi cannot fly, but she bounces well. Turn the tree to drop her through its gaps, smash floors with a long dive, and gather her chicks on the way down 24 trees.',
  ),
  help: [
    t(
      'Turn the tree so that she falls through the gaps, down to the nest. Thorns cost a heart, and so do snap traps while their spikes are up.',
    ),
    t(
      'Dive past three floors without touching one, or bounce on a toadstool, and she smashes the next floor that she hits, thorns and all. Grey stone never breaks.',
    ),
    t(
      'Three chicks are stranded in each tree. Break off a dive to fetch one: it follows her down, earns a star, and raises the worth of every floor after it.',
    ),
    t('Dry twigs bear one bounce. A fence stops the tree from turning, so go round the other way.'),
  ],
  controls: {
    touch: t('Drag sideways to turn the tree.'),
    mouse: t('Drag sideways to turn the tree.'),
    keyboard: t('Left and Right turn the tree.'),
  },
  keyCaps: ['left', 'right'],
  levels: LEVELS.map(({ name }) => name),
  options: {
    bird: {
      label: t('Bird'),
      default: 'kiwi',
      choices: [
        { value: 'kiwi', label: t('Kiri'), trait: t('A steady bouncer') },
        {
          value: 'kakapo',
          label: t('Moss'),
          trait: t('Falls slowly, smashes after four'),
          earnedBy: 'full-brood',
        },
        {
          value: 'penguin',
          label: t('Plummet'),
          trait: t('Falls fastest'),
          earnedBy: 'almost-flying',
        },
        {
          value: 'dodo',
          label: t('Dorothea'),
          trait: t('Smashes after two, has two hearts'),
          earnedBy: 'timber',
        },
      ],
    },
  },
};
