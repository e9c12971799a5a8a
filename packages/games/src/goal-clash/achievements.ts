import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  {
    id: 'through-to-the-next-round',
    name: t('Through to the Next Round'),
    description: t('Win a shoot-out.'),
    cue: { kind: 'through' },
  },
  {
    id: 'sharpshooter',
    name: t('Sharpshooter'),
    description: t('Hit five targets in one cup.'),
    cue: { kind: 'result', bullseye: true },
    times: 5,
  },
  {
    id: 'safe-hands',
    name: t('Safe Hands'),
    description: t('Catch four shots in one cup.'),
    cue: { kind: 'result', taker: 'away', result: 'caught' },
    times: 4,
  },
  {
    id: 'on-fire',
    name: t('On Fire'),
    description: t('Earn three fireballs in one cup.'),
    cue: { kind: 'fired-up' },
    times: 3,
  },
  {
    id: 'unbeatable',
    name: t('Unbeatable'),
    description: t('Win a cup without letting in a goal.'),
    without: { kind: 'result', taker: 'away', result: 'goal' },
    won: true,
  },
  {
    id: 'golden-boot',
    name: t('Golden Boot'),
    description: t('Win the Gold Cup.'),
    won: true,
    options: { cup: 'gold' },
  },
];
