import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  {
    id: 'in-orbit',
    name: t('In Orbit'),
    description: t('Get through two waves.'),
    cue: { kind: 'wave' },
    times: 2,
  },
  {
    id: 'rock-snack',
    name: t('Rock Snack'),
    description: t('Feed ten rocks to the planet in one game.'),
    cue: { kind: 'met', comet: { kind: 'rock' }, points: { atLeast: 1 } },
    times: 10,
  },
  {
    id: 'supernova',
    name: t('Supernova'),
    description: t('Collect twelve comets with novas in one game.'),
    cue: { kind: 'blasted' },
    times: 12,
  },
  {
    id: 'bye-bye-blip',
    name: t('Bye Bye, Blip'),
    description: t('Beat a raider.'),
    cue: { kind: 'beaten' },
  },
  {
    id: 'planet-guardian',
    name: t('Planet Guardian'),
    description: t('Beat three raiders without firing a nova.'),
    cue: { kind: 'beaten' },
    times: 3,
    without: { kind: 'nova' },
  },
];
