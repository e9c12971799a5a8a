import type { Achievements, Meta } from '@playloft/engine/rules';
import { LEVELS } from './levels';
import { t } from './messages';
import type { Cue, Options } from './rules';

const achievements: Achievements<Cue> = [
  { id: 'paid-in-full', name: t('Paid in Full'), description: t('Topple a troll.'), won: true },
  {
    id: 'both-ways',
    name: t('Both Ways'),
    description: t('Gain from two gates at once, four times on one road.'),
    cue: { kind: 'gates', gains: { atLeast: 2 } },
    times: 4,
    leastLevel: 3,
  },
  {
    id: 'light-feet',
    name: t('Light Feet'),
    description: t('Pass six traps on one road and lose no one to them.'),
    cue: { kind: 'dodged' },
    times: 6,
  },
  {
    id: 'great-host',
    name: t('The Great Host'),
    description: t('Lead a crowd of 400.'),
    cue: { kind: 'gates', count: { atLeast: 400 } },
  },
  {
    id: 'free-roads',
    name: t('Free Roads'),
    description: t('Topple the King Under the Hill.'),
    won: true,
    leastLevel: LEVELS.length,
  },
];

export const meta: Meta<Options> = {
  slug: 'crowd-run',
  name: t('Troll Toll'),
  categories: ['Casual', 'Maths'],
  tags: {
    otherNames: ['crowd run', 'crowd runner', 'number gates', 'multiply run'],
    subjects: ['vikings', 'numbers'],
    kinds: ['3d', 'runner'],
    players: 1,
    controls: ['drag', 'arrow keys'],
    length: 'quick',
  },
  color: '#1f7fe0',
  shelf: 440,
  coins: true,
  fairness: { retries: true, steered: true, idleCanWin: true },
  achievements,
  description: t(
    'Five small Vikings set out, and a troll wants hundreds. Steer through gates that add and multiply, split the crowd to use two at once, and topple the troll at the end of 24 roads.',
  ),
  help: [
    t(
      'Steer the crowd through the gates. Blue ones add and multiply, and red ones take away and divide. Reach the troll with more Vikings than his toll.',
    ),
    t(
      'A gate works only on those who go through it, so you can split the crowd at a post. Send one Viking through +20 and the rest through ×3, and you get both.',
    ),
    t(
      'Traps take whoever touches them, and goblins take one each. While the crowd fights the troll, step away from the red mark where his club will fall.',
    ),
  ],
  controls: {
    touch: t('Drag sideways to steer.'),
    mouse: t('Click to start, then move sideways to steer.'),
    keyboard: t('Left and Right steer.'),
  },
  keyCaps: ['left', 'right'],
  levels: LEVELS.map(({ name }) => name),
  options: {
    clan: {
      label: t('Clan'),
      default: 'fjord',
      choices: [
        { value: 'fjord', label: t('Fjordlings'), trait: t('Small but keen') },
        { value: 'raven', label: t('Ravens'), trait: t('Fifteen set out'), earnedBy: 'both-ways' },
        {
          value: 'shield',
          label: t('Shield Maidens'),
          trait: t('One in three shrugs off a trap'),
          earnedBy: 'light-feet',
        },
        {
          value: 'bear',
          label: t('Bearskins'),
          trait: t('Each beats two goblins'),
          earnedBy: 'great-host',
        },
      ],
    },
  },
};
