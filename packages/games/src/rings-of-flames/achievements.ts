import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  {
    id: 'first-flight',
    name: t('First Flight'),
    description: t('Pass through five hoops.'),
    cue: { kind: 'through' },
    times: 5,
  },
  {
    id: 'from-the-ashes',
    name: t('From the Ashes'),
    description: t('Be reborn from a golden feather.'),
    cue: { kind: 'reborn' },
  },
  {
    id: 'sunbird',
    name: t('Sunbird'),
    description: t('Make seven clean passes in a row.'),
    cue: { kind: 'through', points: { atLeast: 80 } },
  },
  {
    id: 'magpie',
    name: t('Magpie'),
    description: t('Gather a hundred gems in one flight.'),
    cue: { kind: 'taken', thing: { kind: 'gem' } },
    times: 100,
  },
  {
    id: 'eternal-flame',
    name: t('Eternal Flame'),
    description: t('Pass through fifty hoops.'),
    cue: { kind: 'through' },
    times: 50,
  },
];
