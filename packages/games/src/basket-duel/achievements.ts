import type { Achievements } from '@playloft/engine/rules';
import { CHAMPION, FIRST_WIN } from '../kits/cups/entrants';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  FIRST_WIN,
  {
    id: 'dunks',
    name: t('Rim Rattler'),
    description: t('Dunk five times in a game.'),
    cue: { kind: 'basket', seat: 0, how: 'dunk' },
    times: 5,
  },
  {
    id: 'steals',
    name: t('Pickpocket'),
    description: t('Steal the ball three times in a game.'),
    cue: { kind: 'stolen', seat: 0 },
    times: 3,
  },
  {
    id: 'swishes',
    name: t('Nothing but Net'),
    description: t('Sink three clean two-pointers in a game.'),
    cue: { kind: 'basket', seat: 0, how: 'swish', worth: 2 },
    times: 3,
  },
  CHAMPION,
];
