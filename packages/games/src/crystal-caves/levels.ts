/** Each cave, as the rooms between its mouth and its way out. */
import type { Room } from './rooms';

export type Depth = 'moss' | 'amethyst' | 'ember';

export interface Level {
  name: string;
  depth: Depth;
  rooms: readonly Room[];
}

export const LEVELS: readonly Level[] = [
  { name: 'First steps', depth: 'moss', rooms: ['steps', 'ditch', 'camp', 'ledges', 'beetle'] },
  {
    name: 'Mind your toes',
    depth: 'moss',
    rooms: ['beetle', 'spikes', 'camp', 'ditch', 'gallery'],
  },
  {
    name: 'Mushroom hop',
    depth: 'moss',
    rooms: ['spring', 'ditch', 'beetle', 'camp', 'pillars', 'spring'],
  },
  {
    name: 'Bat roost',
    depth: 'moss',
    rooms: ['bats', 'ledges', 'camp', 'pillars', 'bats', 'steps'],
  },
  {
    name: 'The ferry',
    depth: 'moss',
    rooms: ['ferry', 'beetle', 'camp', 'gallery', 'ferry', 'spikes'],
  },
  {
    name: 'Going up',
    depth: 'amethyst',
    rooms: ['lift', 'bats', 'camp', 'ferry', 'spring', 'camp', 'lift'],
  },
  { name: 'Prickles', depth: 'amethyst', rooms: ['urchins', 'pillars', 'camp', 'spikes', 'nest'] },
  {
    name: 'Now you see it',
    depth: 'amethyst',
    rooms: ['fading', 'ledges', 'camp', 'urchins', 'fading', 'camp', 'gallery'],
  },
  {
    name: 'Heads up',
    depth: 'amethyst',
    rooms: ['drips', 'ditch', 'lift', 'camp', 'drips', 'ferry'],
  },
  {
    name: 'Trampolines',
    depth: 'amethyst',
    rooms: ['spring', 'bounces', 'camp', 'nest', 'camp', 'bounces', 'bats'],
  },
  {
    name: 'Lava lake',
    depth: 'ember',
    rooms: ['pillars', 'ferry', 'camp', 'convoy', 'camp', 'urchins', 'bounces'],
  },
  {
    name: 'Ghost stairs',
    depth: 'ember',
    rooms: ['fading', 'drips', 'camp', 'stairway', 'gallery', 'camp', 'stairway'],
  },
  {
    name: 'Rockfall',
    depth: 'ember',
    rooms: ['drips', 'nest', 'camp', 'gauntlet', 'lift', 'camp', 'gauntlet'],
  },
  {
    name: 'The furnace',
    depth: 'ember',
    rooms: ['bounces', 'convoy', 'camp', 'stairway', 'urchins', 'camp', 'gauntlet', 'pillars'],
  },
  {
    name: 'Heart of the hill',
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
