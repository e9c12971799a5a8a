import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './rules';

export const achievements: Achievements<Cue> = [
  {
    id: 'sharp-start',
    name: t('Sharp Start'),
    description: t('Break three targets in one game.'),
    cue: { kind: 'broken' },
    times: 3,
  },
  {
    id: 'big-cheese',
    name: t('Big Cheese'),
    description: t('Beat a boss.'),
    cue: { kind: 'broken', boss: true },
  },
  {
    id: 'william-tell',
    name: t('William Tell'),
    description: t('Slice fifteen apples in one game.'),
    cue: { kind: 'stuck', apple: true },
    times: 15,
  },
  {
    id: 'in-a-rush',
    name: t('In a Rush'),
    description: t('Stick fifty knives at full rush in one game.'),
    cue: { kind: 'stuck', rush: { atLeast: 5 } },
    times: 50,
  },
  {
    id: 'ringmaster',
    name: t('Ringmaster'),
    description: t('Beat all four bosses in one game.'),
    cue: { kind: 'broken', boss: true },
    times: 4,
  },
];
