import { type Part, part } from '@playloft/engine/3d';
import { darken } from '@playloft/engine/stage';
import { folk } from '../../kits/figures/view/folk';
import type { Build } from '../../kits/figures/view/troupe';
import type { HeroId } from '../rules';

const rucksack = (color: string): Part[] => [
  part('cushion', color, [0.22, 0.36, 0.4], [-0.27, 0.32, 0], { glow: 0.2 }),
  part('cushion', darken(color, 0.25), [0.1, 0.16, 0.26], [-0.39, 0.27, 0]),
  part('drum', '#fff3dc', [0.46, 0.1, 0.5], [0, 0.5, 0]),
];

const cap = (color: string): Part[] => [
  part('dome', color, [0.52, 0.36, 0.46], [0, 0.52, 0], { glow: 0.2 }),
  part('cushion', darken(color, 0.2), [0.3, 0.05, 0.34], [0.3, 0.55, 0]),
];

export const HEROES: Record<HeroId, Build> = {
  raccoon: folk({
    species: 'raccoon',
    coat: '#aab2c8',
    marking: '#ffffff',
    shirt: '#ff4d3d',
    trousers: '#2b59c9',
    shoes: '#ffffff',
    hat: cap('#ff4d3d'),
    gear: rucksack('#ffc61f'),
  }),
  cat: folk({
    species: 'cat',
    coat: '#fff0dc',
    marking: '#ffffff',
    shirt: '#a24df0',
    trousers: '#3a2a6b',
    shoes: '#ffd23f',
    gear: rucksack('#ff7ab8'),
  }),
  bear: folk({
    species: 'bear',
    coat: '#b0713a',
    marking: '#f0c990',
    shirt: '#1f4fa8',
    trousers: '#22305c',
    shoes: '#3a2a20',
    hat: cap('#1f4fa8'),
    gear: rucksack('#e5484d'),
  }),
  rabbit: folk({
    species: 'rabbit',
    coat: '#f5d7a8',
    marking: '#ffffff',
    shirt: '#14c29a',
    trousers: '#ffffff',
    shoes: '#ff4d3d',
    gear: rucksack('#ff8a1f'),
  }),
};
