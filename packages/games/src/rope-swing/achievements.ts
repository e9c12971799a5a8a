import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  { id: 'swinger', name: t('Tongue-Tied'), description: t('Reach the end of a river.'), won: true },
  {
    id: 'unseen',
    name: t('Master of Disguise'),
    description: t('Eat eight wasps in a row without a sting.'),
    cue: { kind: 'ambush', streak: { atLeast: 8 } },
  },
  {
    id: 'big-air',
    name: t('Who Needs Fruit?'),
    description: t('Fly past three fruits without hooking one, and get home.'),
    cue: { kind: 'leap', fruits: { atLeast: 3 } },
    won: true,
    leastLevel: 4,
  },
  {
    id: 'dry',
    name: t('Dry as a Bone'),
    description: t('Finish river 17, or a later one, without a splash.'),
    won: true,
    without: { kind: 'splashed' },
    leastLevel: 17,
  },
  {
    id: 'great-fig',
    name: t('Top of the Tree'),
    description: t('Reach the Great Fig.'),
    won: true,
    leastLevel: 24,
  },
];
