import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './rules';

export const achievements: Achievements<Cue> = [
  { id: 'daylight', name: t('Daylight'), description: t('Find the way out of a cave.'), won: true },
  {
    id: 'beetle-bouncer',
    name: t('Beetle Bouncer'),
    description: t('Land on three creatures in one cave.'),
    cue: { kind: 'stomp' },
    times: 3,
  },
  {
    id: 'heavy-pockets',
    name: t('Heavy Pockets'),
    description: t('Gather eighteen crystals in one cave.'),
    cue: { kind: 'crystal' },
    times: 18,
  },
  {
    id: 'sure-footed',
    name: t('Sure-Footed'),
    description: t('Get through cave 10 or later without a mishap.'),
    without: { kind: 'mishap' },
    won: true,
    leastLevel: 10,
  },
  {
    id: 'heart-of-the-hill',
    name: t('Heart of the Hill'),
    description: t('Get through cave 15 or later.'),
    won: true,
    leastLevel: 15,
  },
  {
    id: 'rock-bottom',
    name: t('Rock Bottom'),
    description: t('Get through the last cave.'),
    won: true,
    leastLevel: 40,
  },
];
