/** Each cave, as the rooms between its mouth and its way out. */
import { t } from './messages';
import type { Room } from './rooms';

export type Depth = 'moss' | 'amethyst' | 'ember';

export interface Level {
  name: string;
  depth: Depth;
  rooms: readonly Room[];
}

export const LEVELS: readonly Level[] = [
  { name: t('First steps'), depth: 'moss', rooms: ['steps', 'ditch', 'camp', 'ledges', 'beetle'] },
  {
    name: t('Mind your toes'),
    depth: 'moss',
    rooms: ['beetle', 'spikes', 'camp', 'ditch', 'gallery'],
  },
  {
    name: t('Mushroom hop'),
    depth: 'moss',
    rooms: ['spring', 'ditch', 'beetle', 'camp', 'pillars', 'spring'],
  },
  {
    name: t('Bat roost'),
    depth: 'moss',
    rooms: ['bats', 'ledges', 'camp', 'pillars', 'bats', 'steps'],
  },
  {
    name: t('The ferry'),
    depth: 'moss',
    rooms: ['ferry', 'beetle', 'camp', 'gallery', 'ferry', 'spikes'],
  },
  {
    name: t('Going up'),
    depth: 'amethyst',
    rooms: ['lift', 'bats', 'camp', 'ferry', 'spring', 'camp', 'lift'],
  },
  {
    name: t('Prickles'),
    depth: 'amethyst',
    rooms: ['urchins', 'pillars', 'camp', 'spikes', 'nest'],
  },
  {
    name: t('Now you see it'),
    depth: 'amethyst',
    rooms: ['fading', 'ledges', 'camp', 'urchins', 'fading', 'camp', 'gallery'],
  },
  {
    name: t('Heads up'),
    depth: 'amethyst',
    rooms: ['drips', 'ditch', 'lift', 'camp', 'drips', 'ferry'],
  },
  {
    name: t('Trampolines'),
    depth: 'amethyst',
    rooms: ['spring', 'bounces', 'camp', 'nest', 'camp', 'bounces', 'bats'],
  },
  {
    name: t('Lava lake'),
    depth: 'ember',
    rooms: ['pillars', 'ferry', 'camp', 'convoy', 'camp', 'urchins', 'bounces'],
  },
  {
    name: t('Ghost stairs'),
    depth: 'ember',
    rooms: ['fading', 'drips', 'camp', 'stairway', 'gallery', 'camp', 'stairway'],
  },
  {
    name: t('Rockfall'),
    depth: 'ember',
    rooms: ['drips', 'nest', 'camp', 'gauntlet', 'lift', 'camp', 'gauntlet'],
  },
  {
    name: t('The furnace'),
    depth: 'ember',
    rooms: ['bounces', 'convoy', 'camp', 'stairway', 'urchins', 'camp', 'gauntlet', 'pillars'],
  },
  {
    name: t('Heart of the hill'),
    depth: 'ember',
    rooms: [
      'nest',
      'lift',
      'camp',
      'convoy',
      'fading',
      'camp',
      'gauntlet',
      'bounces',
      'camp',
      'stairway',
      'drips',
    ],
  },
];
