import { type Achievements, type Meta, strengthOption } from '@playloft/engine/rules';
import { LEVELS } from './levels';
import { t } from './messages';
import type { Cue, Options } from './state';

const achievements: Achievements<Cue> = [
  { id: 'fresh-coat', name: t('Fresh Coat'), description: t('Win a match.'), won: true },
  {
    id: 'on-a-roller',
    name: t('On a Roller'),
    description: t('Paint six robots in one quick streak.'),
    cue: { kind: 'painted', streak: 6 },
  },
  {
    id: 'big-splash',
    name: t('Big Splash'),
    description: t('Paint two robots with one barrel.'),
    cue: { kind: 'burst', painted: { atLeast: 2 } },
  },
  {
    id: 'spotless',
    name: t('Spotless'),
    description: t('Win without being hit, from match 5 on.'),
    without: { kind: 'hurt' },
    won: true,
    leastLevel: 5,
  },
  {
    id: 'old-master',
    name: t('Old Master'),
    description: t('Beat the Grey Twins on hard.'),
    won: true,
    leastLevel: LEVELS.length,
    options: { rivals: 'hard' },
  },
];

export const meta: Meta<Options> = {
  slug: 'paint-arena',
  name: t('Repaint the Robots'),
  categories: ['Action'],
  tags: {
    otherNames: ['paint arena', 'paintball', 'fps', 'first person shooter'],
    subjects: ['robots', 'paint'],
    kinds: ['3d', 'shooter'],
    players: 1,
    controls: ['arrow keys'],
    length: 'quick',
  },
  color: '#f02f9a',
  shelf: 380,
  coins: true,
  fairness: { retries: true, steered: true },
  achievements,
  description: t(
    'First-person paintball against grey robots, in four arenas. Paint one all over and it changes sides, so every hit builds your team.',
  ),
  help: [
    t(
      'Paint every robot of every wave within five minutes. A robot that is painted all over turns pink and fights for you. Up to four follow you, until three hits shut them down.',
    ),
    t(
      'A robot’s lamp flares before it fires, and its oil is slow enough to step round. Each hit costs a heart. Hearts by the walls give one back.',
    ),
    t(
      'A barrel drenches every robot near it. Paint robots within three seconds of each other for a streak, worth up to five times the points.',
    ),
  ],
  controls: {
    touch: t(
      'The left thumb walks and the right turns. Your aim is helped, and you fire when a robot is in your sights.',
    ),
    mouse: t(
      'Click to take the pointer. Move to look, hold the button to fire, and walk with WASD.',
    ),
    keyboard: t(
      'WASD walks, Left and Right turn, and Space fires. Without the mouse your aim is helped. On a gamepad, the sticks walk and turn.',
    ),
  },
  levels: LEVELS.map(({ name }) => name),
  options: {
    gun: {
      label: t('Paint gun'),
      default: 'marker',
      choices: [
        { value: 'marker', label: t('Dabber'), trait: t('Quick and steady') },
        {
          value: 'scatter',
          label: t('Speckler'),
          trait: t('Five balls in a fan'),
          earnedBy: 'on-a-roller',
        },
        {
          value: 'bucket',
          label: t('Slosher'),
          trait: t('Splashes all who are near'),
          earnedBy: 'big-splash',
        },
        {
          value: 'lance',
          label: t('Fine Liner'),
          trait: t('Four coats in one shot'),
          earnedBy: 'spotless',
        },
      ],
    },
    rivals: strengthOption(t('Robots')),
  },
};
