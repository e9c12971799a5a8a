import type { Achievements } from '@playloft/engine/rules';
import type { PatienceCue } from '../kits/patience/patience';
import { CELLS } from './laws';
import { t } from './messages';

export const achievements: Achievements<PatienceCue> = [
  { id: 'home-free', name: t('Home Free'), description: t('Win a deal.'), won: true },
  {
    id: 'supermove',
    name: t('Supermove'),
    description: t('Move a run of five cards at once.'),
    cue: { kind: 'shifted', count: { atLeast: 5 } },
  },
  {
    id: 'spare-room',
    name: t('Spare Room'),
    description: t('Win without using the last cell.'),
    without: { kind: 'shifted', to: CELLS.at(-1) },
    won: true,
  },
  {
    id: 'short-work',
    name: t('Short Work'),
    description: t('Win in 45 moves or fewer.'),
    without: { kind: 'shifted', moves: { atLeast: 46 } },
    won: true,
  },
];
