import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './rules';

export const achievements: Achievements<Cue> = [
  {
    id: 'out-with-the-loot',
    name: t('Out with the Loot'),
    description: t('Escape with every diamond.'),
    won: true,
  },
  {
    id: 'whos-scared-now',
    name: t('Who’s Scared Now?'),
    description: t('Catch three different ghosts in one maze.'),
    cue: { kind: 'caught', points: { atLeast: 1 } },
    times: 3,
  },
  {
    id: 'lights-out',
    name: t('Lights Out'),
    description: t('Escape from maze 6 or later without flashing your lantern.'),
    without: { kind: 'flash' },
    won: true,
    leastLevel: 6,
  },
  {
    id: 'nerves-of-steel',
    name: t('Nerves of Steel'),
    description: t('Escape from maze 14 or later with every heart.'),
    without: { kind: 'hurt' },
    won: true,
    leastLevel: 14,
  },
  {
    id: 'the-stroke-of-midnight',
    name: t('The Stroke of Midnight'),
    description: t('Escape from maze 20 or later.'),
    won: true,
    leastLevel: 20,
  },
  {
    id: 'dethroned',
    name: t('Dethroned'),
    description: t('Escape from the throne room.'),
    won: true,
    leastLevel: 25,
  },
];
