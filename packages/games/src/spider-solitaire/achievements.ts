import type { Achievements } from '@playloft/engine/rules';
import type { PatienceCue } from '../kits/patience/patience';
import { t } from './messages';

export const achievements: Achievements<PatienceCue> = [
  {
    id: 'spinning-a-web',
    name: t('Spinning a Web'),
    description: t('Move a run of five cards at once.'),
    cue: { kind: 'shifted', count: { atLeast: 5 } },
  },
  {
    id: 'king-to-ace',
    name: t('King to Ace'),
    description: t('Finish a run from king to ace.'),
    cue: { kind: 'shifted', count: 13 },
  },
  { id: 'eight-legs', name: t('Eight Legs'), description: t('Win a game.'), won: true },
  {
    id: 'tarantula',
    name: t('Tarantula'),
    description: t('Win with two suits.'),
    won: true,
    options: { suits: 'two' },
  },
  {
    id: 'black-widow',
    name: t('Black Widow'),
    description: t('Finish a run with four suits in play.'),
    cue: { kind: 'shifted', count: 13 },
    options: { suits: 'four' },
  },
];
