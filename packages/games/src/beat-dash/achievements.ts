import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './state';

const options = { mode: 'show' };

export const achievements: Achievements<Cue> = [
  { id: 'debut', name: t('Debut'), description: t('Finish a show.'), won: true, options },
  {
    id: 'in-the-pocket',
    name: t('In the Pocket'),
    description: t('Hit sixteen beats in a row in a show.'),
    cue: { kind: 'hit', groove: 16 },
    options,
  },
  {
    id: 'show-goes-on',
    name: t('The Show Goes On'),
    description: t('Be saved by a shield twice, and finish the show.'),
    cue: { kind: 'saved' },
    times: 2,
    won: true,
    options,
  },
  {
    id: 'one-take',
    name: t('One Take'),
    description: t('Finish show 10 or later without a crash.'),
    won: true,
    leastLevel: 10,
    without: { kind: 'crashed' },
    options,
  },
  {
    id: 'headliner',
    name: t('Headliner'),
    description: t('Finish the last show.'),
    won: true,
    leastLevel: 20,
    options,
  },
];
