import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  { id: 'last-light', name: t('Last Light'), description: t('Win a match.'), won: true },
  {
    id: 'close-shave',
    name: t('Close Shave'),
    description: t('Fill your lantern four times in one match.'),
    cue: { kind: 'charged', seat: 0 },
    times: 4,
  },
  {
    id: 'trailblazer',
    name: t('Trailblazer'),
    description: t('Burn through three trails in one match.'),
    cue: { kind: 'burned', seat: 0 },
    times: 3,
  },
  {
    id: 'never-dimmed',
    name: t('Never Dimmed'),
    description: t('Win on level 8 or later without falling once.'),
    won: true,
    leastLevel: 8,
    without: { kind: 'fell', seat: 0 },
  },
  {
    id: 'midsummer',
    name: t('Queen of Midsummer'),
    description: t('Win the last level against hard rivals.'),
    won: true,
    leastLevel: 20,
    options: { rivals: 'hard' },
  },
];
