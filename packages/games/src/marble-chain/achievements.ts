import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  { id: 'pearl-diver', name: t('Pearl Diver'), description: t('Clear a reef.'), won: true },
  {
    id: 'light-fingered',
    name: t('Light-Fingered'),
    description: t('Pluck five pearls on one reef, and clear it.'),
    cue: { kind: 'plucked' },
    times: 5,
    won: true,
  },
  {
    id: 'cascade',
    name: t('String of Luck'),
    description: t('Set off four matches in a row.'),
    cue: { kind: 'matched', cascade: { atLeast: 4 } },
  },
  {
    id: 'hungry-eel',
    name: t('The Eel Goes Hungry'),
    description: t('Clear the last reef.'),
    won: true,
    leastLevel: 20,
  },
];
