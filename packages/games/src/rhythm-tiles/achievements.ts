import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  { id: 'opening-night', name: t('Opening Night'), description: t('Finish a song.'), won: true },
  {
    id: 'cool-cat',
    name: t('Cool Cat'),
    description: t('Play twenty notes that count in one jam.'),
    cue: { kind: 'jammed' },
    times: 20,
  },
  {
    id: 'century',
    name: t('On a Roll'),
    description: t('Sing a streak of 100 notes.'),
    cue: { kind: 'sung', streak: 100 },
  },
  {
    id: 'second-wind',
    name: t('Second Wind'),
    description: t('Win back three lives in one song, and finish it.'),
    cue: { kind: 'revived' },
    times: 3,
    won: true,
  },
  {
    id: 'purrfect',
    name: t('Purrfect'),
    description: t('Finish an encore without missing a note.'),
    won: true,
    leastLevel: 13,
    without: { kind: 'missed' },
  },
];
