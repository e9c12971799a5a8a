import { at } from '@playloft/engine/rules';
import { t } from '../messages';

export const PALETTE = {
  ink: '#2b1810',
  timber: '#b9763c',
  cream: '#fff3d6',
  gold: '#ffc933',
  go: '#2f9e44',
  sky: '#2b83d6',
  alarm: '#e2482f',
  starlight: '#8a55e0',
  steel: '#8e9bb0',
  panel: '#4a2c1c',
  dull: '#77675e',
};

/** What grows, or was left, along a tunnel. */
export type Decor = 'roots' | 'spikes' | 'toadstools' | 'pillars' | 'crystals';

export interface Stratum {
  rock: string;
  ore: string;
  decor: Decor;
}

const STRATA: readonly (readonly [rock: string, ore: string, decor: Decor])[] = [
  ['#96603a', '#4b4a5c', 'roots'],
  ['#b95a3c', '#ffa45e', 'roots'],
  ['#bfae8e', '#cfe3ea', 'spikes'],
  ['#85705f', '#e0785a', 'pillars'],
  ['#5f7391', '#f1f5ff', 'spikes'],
  ['#3f7f86', '#ffd23f', 'spikes'],
  ['#b08a4e', '#ff9d1c', 'roots'],
  ['#5b5aa0', '#62eab0', 'toadstools'],
  ['#2f6fa8', '#ffe9f3', 'roots'],
  ['#a04a62', '#ff4060', 'pillars'],
  ['#7fbfe0', '#3b6cff', 'spikes'],
  ['#7f8a5a', '#ffc14d', 'pillars'],
  ['#74449c', '#dc9bff', 'crystals'],
  ['#d3a05c', '#9ff3ec', 'spikes'],
  ['#35805a', '#4bff8f', 'toadstools'],
  ['#8d7446', '#e6eef7', 'pillars'],
  ['#3c3f7d', '#b9ff5c', 'crystals'],
  ['#8792c4', '#e4ffff', 'crystals'],
  ['#853030', '#ff8a3d', 'spikes'],
  ['#d9531e', '#fff07a', 'crystals'],
];

export function stratumAt(depth: number): Stratum {
  const [rock, ore, decor] = at(STRATA, Math.min(depth, STRATA.length - 1));
  return { rock, ore, decor };
}

export interface Land {
  name: string;
  sky: readonly [string, string];
  hills: string;
  turf: string;
  leaves: string;
  sun: string;
}

const LANDS: readonly Land[] = [
  {
    name: t('Clover Meadow'),
    sky: ['#4db5f5', '#d3f3ff'],
    hills: '#7ccf7a',
    turf: '#55b83f',
    leaves: '#2f9150',
    sun: '#fff3a8',
  },
  {
    name: t('Sunset Mesa'),
    sky: ['#f0637a', '#ffd98a'],
    hills: '#d9824f',
    turf: '#eab35c',
    leaves: '#7d9440',
    sun: '#fff0c2',
  },
  {
    name: t('Snowy Ridge'),
    sky: ['#7aa8e8', '#eaf6ff'],
    hills: '#c3d9f2',
    turf: '#f6fbff',
    leaves: '#4f8f94',
    sun: '#ffffff',
  },
  {
    name: t('Blossom Vale'),
    sky: ['#8f9cf5', '#ffe1ee'],
    hills: '#a3d68e',
    turf: '#74c65a',
    leaves: '#f58fb8',
    sun: '#fff8d9',
  },
  {
    name: t('Moonlit Moor'),
    sky: ['#1d2260', '#6a5bb0'],
    hills: '#42508f',
    turf: '#3f8a78',
    leaves: '#27566b',
    sun: '#f2f0d8',
  },
];

/** Each new mine lies in the next land. */
export function landAfter(minesLeft: number): Land {
  return at(LANDS, Math.floor(minesLeft) % LANDS.length);
}
