import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  { id: 'cup-runneth-over', name: t('Cup Runneth Over'), description: t('Fill a cup.'), won: true },
  {
    id: 'splash-of-colour',
    name: t('Splash of Colour'),
    description: t('Colour fifty balls in one level.'),
    cue: { kind: 'coloured' },
    times: 50,
  },
  {
    id: 'demolition-crew',
    name: t('Demolition Crew'),
    description: t('Clear a rock with a bomb, and win.'),
    cue: { kind: 'crumbled' },
    won: true,
  },
  {
    id: 'beam-me-down',
    name: t('Beam Me Down'),
    description: t('Send thirty balls through a portal in one level.'),
    cue: { kind: 'warped' },
    times: 30,
  },
  {
    id: 'standing-ovation',
    name: t('Standing Ovation'),
    description: t('Win the grand finale.'),
    won: true,
    leastLevel: 30,
  },
];
