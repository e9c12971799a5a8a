import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  {
    id: 'off-the-farm',
    name: t('Off the Farm'),
    description: t('Fly 400 metres.'),
    cue: { kind: 'rested', metres: { atLeast: 400 } },
  },
  {
    id: 'high-kicker',
    name: t('High Kicker'),
    description: t('Kick off the ground six times in a row.'),
    cue: { kind: 'bounced', kicks: { atLeast: 6 } },
  },
  {
    id: 'happy-camper',
    name: t('Happy Camper'),
    description: t('Bounce on your own camps ten times.'),
    cue: { kind: 'met', sort: 'camp' },
    times: 10,
  },
  { id: 'over-the-moon', name: t('Over the Moon'), description: t('Reach the moon.'), won: true },
  {
    id: 'such-sport',
    name: t('Such Sport'),
    description: t('Reach the moon within ten days.'),
    cue: { kind: 'moon', day: { atMost: 10 } },
  },
];
