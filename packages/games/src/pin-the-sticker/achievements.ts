import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './rules';

export const achievements: Achievements<Cue> = [
  {
    id: 'picture-perfect',
    name: t('Picture Perfect'),
    description: t('Finish a picture.'),
    won: true,
  },
  {
    id: 'a-little-extra',
    name: t('A Little Extra'),
    description: t('Stick on ten stickers of your own.'),
    cue: { kind: 'stuck', count: { atLeast: 10 } },
  },
  {
    id: 'second-thoughts',
    name: t('Second Thoughts'),
    description: t('Peel off a sticker, and finish the picture.'),
    cue: { kind: 'peeled' },
    won: true,
  },
  {
    id: 'sticker-storm',
    name: t('Sticker Storm'),
    description: t('Stick on forty stickers of your own.'),
    cue: { kind: 'stuck', count: { atLeast: 40 } },
  },
  {
    id: 'party-time',
    name: t('Party Time'),
    description: t('Finish the party picture, or a later one.'),
    won: true,
    leastLevel: 8,
  },
];
