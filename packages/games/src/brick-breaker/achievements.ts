import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  { id: 'clear-roof', name: t('Clear Roof'), description: t('Clear a cave.'), won: true },
  {
    id: 'timber',
    name: t('Look Out Below'),
    description: t('Cut twenty crystals loose with one hit.'),
    cue: { kind: 'cut', count: { atLeast: 20 } },
  },
  {
    id: 'pest-control',
    name: t('Spring Cleaning'),
    description: t('Beat a spider.'),
    cue: { kind: 'stung', isBeaten: true },
  },
  {
    id: 'safe-wings',
    name: t('Safe Wings'),
    description: t('Clear the twelfth cave, or a later one, without losing a life.'),
    won: true,
    leastLevel: 12,
    without: { kind: 'missed' },
  },
  {
    id: 'queen-slayer',
    name: t('Long Live the Bat'),
    description: t('Clear the last cave.'),
    won: true,
    leastLevel: 25,
  },
];
