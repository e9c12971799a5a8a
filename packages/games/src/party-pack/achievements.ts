import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  { id: 'first-cup', name: t('Dish of the Day'), description: t('Win a cup.'), won: true },
  {
    id: 'tea-master',
    name: t('Tea Master'),
    description: t('Pour two perfect cups of tea in one contest.'),
    cue: { kind: 'judged', seat: 0, contest: 'pour', verdict: 'perfect' },
    times: 2,
  },
  {
    id: 'lucky-coin',
    name: t('From the Bottom of the Pot'),
    description: t('Win a contest while you hold the lucky coin.'),
    cue: { kind: 'took', seat: 0, isLucky: true },
  },
  {
    id: 'five-courses',
    name: t('Five Courses'),
    description: t('Win five contests in one cup.'),
    cue: { kind: 'took', seat: 0 },
    times: 5,
  },
  {
    id: 'banquet',
    name: t('Guest of Honour'),
    description: t('Win the Grand Banquet against hard rivals.'),
    won: true,
    leastLevel: 20,
    options: { rivals: 'hard' },
  },
];
