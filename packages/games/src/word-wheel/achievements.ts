import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './rules';

export const achievements: Achievements<Cue> = [
  { id: 'first-turn', name: t('First Turn'), description: t('Finish a crossword.'), won: true },
  {
    id: 'off-the-grid',
    name: t('Off the Grid'),
    description: t('Find five bonus words in one level.'),
    cue: { kind: 'bonus' },
    times: 5,
  },
  {
    id: 'full-circle',
    name: t('Full Circle'),
    description: t('Spell a word of seven letters.'),
    cue: { kind: 'found', length: { atLeast: 7 } },
  },
  {
    id: 'word-perfect',
    name: t('Word Perfect'),
    description: t('Finish level 15 or later without a wrong try.'),
    without: { kind: 'miss' },
    won: true,
    leastLevel: 15,
  },
  {
    id: 'written-in-the-stars',
    name: t('Written in the Stars'),
    description: t('Finish the last level.'),
    won: true,
    leastLevel: 30,
  },
];
