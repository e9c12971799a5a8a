import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  {
    id: 'kick-off',
    name: t('Kick-Off'),
    description: t('Beat five obstacles in one run.'),
    cue: { kind: 'beaten' },
    times: 5,
  },
  {
    id: 'top-bins',
    name: t('Top Bins'),
    description: t('Score in the corner five times in one run.'),
    cue: { kind: 'result', outcome: 'corner' },
    times: 5,
  },
  {
    id: 'nutmeg',
    name: t('Nutmeg'),
    description: t('Slide through the legs of three giants in one run.'),
    cue: { kind: 'beaten', hazard: 'giant' },
    times: 3,
  },
  {
    id: 'bulldozer',
    name: t('Bulldozer'),
    description: t('Barge through five obstacles in one run.'),
    cue: { kind: 'barged' },
    times: 5,
  },
  {
    id: 'box-to-box',
    name: t('Box to Box'),
    description: t('Finish twelve attacks in one run.'),
    cue: { kind: 'result' },
    times: 12,
  },
];
