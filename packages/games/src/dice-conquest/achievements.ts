import type { Achievements } from '@playloft/engine/rules';
import { ISLANDS } from './island';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  { id: 'island', name: t('Land Ho'), description: t('Win an island.'), won: true },
  {
    id: 'upset',
    name: t('Against the Odds'),
    description: t('Win an attack with odds of one in four, or worse.'),
    cue: { kind: 'fought', seat: 0, isWon: true, odds: { atMost: 25 } },
  },
  {
    id: 'sweep',
    name: t('Clean Sweep'),
    description: t('Drive two crews off one island.'),
    cue: { kind: 'fell', by: 0 },
    times: 2,
  },
  {
    id: 'captain',
    name: t('Commodore'),
    description: t('Win island 15 or a later one.'),
    won: true,
    leastLevel: 15,
  },
  {
    id: 'admiral',
    name: t('Ruler of the Isles'),
    description: t('Win the last island.'),
    won: true,
    leastLevel: ISLANDS,
  },
];
