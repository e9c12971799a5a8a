import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  { id: 'wings', name: t('Earned Your Wings'), description: t('Finish a shift.'), won: true },
  {
    id: 'double-rainbow',
    name: t('Double Rainbow'),
    description: t('Land a craft that has flown through two rainbows.'),
    cue: { kind: 'landed', rainbows: { atLeast: 2 } },
  },
  {
    id: 'rush-hour',
    name: t('Rush Hour'),
    description: t('Land four craft one straight after another.'),
    cue: { kind: 'landed', streak: 4 },
  },
  {
    id: 'guardian',
    name: t('Guardian Angel'),
    description: t('Bring in three craft that are short of fuel in one shift.'),
    cue: { kind: 'landed', wasMayday: true },
    times: 3,
  },
  {
    id: 'clear-skies',
    name: t('Clear Skies'),
    description: t('Finish shift 16 or later without losing a craft.'),
    won: true,
    leastLevel: 16,
    without: { kind: 'lost' },
  },
];
