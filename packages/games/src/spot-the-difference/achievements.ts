import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './rules';

export const achievements: Achievements<Cue> = [
  {
    id: 'spotted',
    name: t('Spotted'),
    description: t('Find every difference in a picture.'),
    won: true,
  },
  {
    id: 'eagle-eye',
    name: t('Eagle Eye'),
    description: t('Finish picture 7 or later without a wrong guess.'),
    without: { kind: 'missed' },
    won: true,
    leastLevel: 7,
  },
  {
    id: 'by-a-whisker',
    name: t('By a Whisker'),
    description: t('Win with only one heart left.'),
    cue: { kind: 'missed' },
    times: 4,
    won: true,
  },
  {
    id: 'seven-in-a-row',
    name: t('Seven in a Row'),
    description: t('Find seven differences in a row.'),
    cue: { kind: 'found', points: { atLeast: 220 } },
  },
  {
    id: 'nothing-gets-past-you',
    name: t('Nothing Gets Past You'),
    description: t('Finish picture 24 or later without a wrong guess.'),
    without: { kind: 'missed' },
    won: true,
    leastLevel: 24,
  },
];
