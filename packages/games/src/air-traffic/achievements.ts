import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  {
    id: 'wheels-down',
    name: t('Wheels Down'),
    description: t('Land five aircraft in one shift.'),
    cue: { kind: 'landed', count: 5 },
  },
  {
    id: 'scenic-route',
    name: t('The Scenic Route'),
    description: t('Land eight flights that have seen their sight, in one shift.'),
    cue: { kind: 'landed', isDelighted: true },
    times: 8,
  },
  {
    id: 'gasbag',
    name: t('Lighter than Air'),
    description: t('Land an airship.'),
    cue: { kind: 'landed', model: 'blimp' },
  },
  {
    id: 'rush-hour',
    name: t('Rush Hour'),
    description: t('Land sixty aircraft in one shift.'),
    cue: { kind: 'landed', count: 60 },
  },
];
