import type { Achievements } from '@playloft/engine/rules';
import { DAYS } from './days';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  { id: 'day', name: t('Open for Business'), description: t('Finish a day.'), won: true },
  {
    id: 'streak',
    name: t('Service with a Smile'),
    description: t('Serve 25 happy guests in a row.'),
    cue: { kind: 'paid', streak: { atLeast: 25 } },
  },
  {
    id: 'bell',
    name: t('Next, Please'),
    description: t('Ring in ten guests early, and finish the day.'),
    cue: { kind: 'rang' },
    times: 10,
    won: true,
  },
  {
    id: 'critic',
    name: t('Rave Reviews'),
    description: t('Satisfy five critics in a day.'),
    cue: { kind: 'paid', temper: 'critic' },
    times: 5,
  },
  {
    id: 'last',
    name: t('Talk of the Town'),
    description: t('Finish the last day.'),
    won: true,
    leastLevel: DAYS,
  },
];
