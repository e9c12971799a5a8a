import type { Achievements } from '@playloft/engine/rules';
import type { PatienceCue } from '../kits/patience/patience';
import { t } from './messages';

export const achievements: Achievements<PatienceCue> = [
  {
    id: 'getting-started',
    name: t('Getting Started'),
    description: t('Move twenty cards or runs in one game.'),
    cue: { kind: 'shifted' },
    times: 20,
  },
  { id: 'patience-pays', name: t('Patience Pays'), description: t('Win a game.'), won: true },
  {
    id: 'long-haul',
    name: t('Long Haul'),
    description: t('Move a run of eight cards at once.'),
    cue: { kind: 'shifted', count: { atLeast: 8 } },
  },
  {
    id: 'threes-a-crowd',
    name: t('Three’s a Crowd'),
    description: t('Win a game, drawing three.'),
    won: true,
    options: { draw: 'three' },
  },
  {
    id: 'gold-rush',
    name: t('Gold Rush'),
    description: t('Win in 110 moves or fewer.'),
    without: { kind: 'shifted', moves: { atLeast: 111 } },
    won: true,
  },
];
