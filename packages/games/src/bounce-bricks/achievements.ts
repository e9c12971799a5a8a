import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  {
    id: 'on-call',
    name: t('On Call'),
    description: t('Hold out for ten turns.'),
    cue: { kind: 'stepped', turn: 10 },
  },
  {
    id: 'downpour',
    name: t('Downpour'),
    description: t('Put out ten imps with one spray.'),
    cue: { kind: 'doused', count: 10 },
  },
  {
    id: 'steam',
    name: t('Full Steam'),
    description: t('Burst five boilers in one run.'),
    cue: { kind: 'doused', breed: 'boiler' },
    times: 5,
  },
  {
    id: 'dethroned',
    name: t('Wet Crowns'),
    description: t('Put out three fire chiefs in one run.'),
    cue: { kind: 'doused', breed: 'chief' },
    times: 3,
  },
  {
    id: 'long-watch',
    name: t('The Long Watch'),
    description: t('Hold out for sixty turns.'),
    cue: { kind: 'stepped', turn: 60 },
  },
];
