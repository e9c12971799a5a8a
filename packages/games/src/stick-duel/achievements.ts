import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './state';
import { PUPILS_DUELS } from './twists';

export const achievements: Achievements<Cue> = [
  { id: 'bow', name: t('First Stroke'), description: t('Win a duel.'), won: true },
  {
    id: 'parry',
    name: t('Still Water'),
    description: t('Parry five blows in a duel.'),
    cue: { kind: 'met', seat: 1, outcome: 'parried' },
    times: 5,
  },
  {
    id: 'throws',
    name: t('Falling Leaves'),
    description: t('Land four throws in a duel.'),
    cue: { kind: 'met', seat: 0, blow: 'throw' },
    times: 4,
  },
  {
    id: 'flawless',
    name: t('Clean Page'),
    description: t('Win a round unhurt.'),
    cue: { kind: 'round', seat: 0, isFlawless: true },
  },
  {
    id: 'scrolls',
    name: t('Three Scrolls'),
    description: t('Win duel 18 or a later one.'),
    won: true,
    leastLevel: 18,
  },
  {
    id: 'master',
    name: t('Master of the Brush'),
    description: t('Win duel 36 or a later one.'),
    won: true,
    leastLevel: PUPILS_DUELS,
  },
];
