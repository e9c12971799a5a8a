import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  {
    id: 'clocking-in',
    name: t('Clocking In'),
    description: t('Clear a wave.'),
    cue: { kind: 'cleared' },
  },
  {
    id: 'flanked',
    name: t('Flanked'),
    description: t('Scrap five bulwarks in one game.'),
    cue: { kind: 'scrapped', robot: { kind: 'bulwark' } },
    times: 5,
  },
  {
    id: 'warden-off-duty',
    name: t('Warden Off Duty'),
    description: t('Scrap the first boss.'),
    cue: { kind: 'scrapped', robot: { kind: 'warden' } },
  },
  {
    id: 'not-a-scratch',
    name: t('Not a Scratch'),
    description: t('Clear six waves of one game without being hurt.'),
    cue: { kind: 'cleared', scratched: false },
    times: 6,
  },
  {
    id: 'factory-reset',
    name: t('Factory Reset'),
    description: t('Clear all twenty waves.'),
    won: true,
  },
  {
    id: 'fireproof',
    name: t('Fireproof'),
    description: t('Clear all twenty waves in the furnace.'),
    won: true,
    options: { place: 'furnace' },
  },
];
