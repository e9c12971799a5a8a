import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  { id: 'guardian', name: t('Guardian'), description: t('Keep a kitten safe.'), won: true },
  {
    id: 'thrifty',
    name: t('Hardly a Scribble'),
    description: t('Earn three stars on a page with two kittens.'),
    cue: { kind: 'safe', stars: 3, kittens: 2 },
  },
  {
    id: 'hanging',
    name: t('By a Thread'),
    description: t('Win with a line that swings from one pin.'),
    cue: { kind: 'drawn', pins: 1 },
    won: true,
  },
  {
    id: 'masterpiece',
    name: t('Masterpiece'),
    description: t('Earn three stars on page 24, or on a page of a story.'),
    cue: { kind: 'safe', stars: 3 },
    leastLevel: 24,
  },
];
