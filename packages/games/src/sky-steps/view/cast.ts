import { type Part, part } from '@playloft/engine/3d';
import { folk, type Species } from '../../kits/figures/view/folk';
import type { Build } from '../../kits/figures/view/troupe';
import { ringOf } from '../../kits/outdoors/view/plants';
import type { HeroId } from '../rules';

function inRaincoat(
  species: Species,
  coat: string,
  marking: string,
  shirt: string,
  shoes: string,
): Build {
  const gear = [part('cone', shirt, [0.66, 0.7, 0.72], [0, 0.24, 0], { glow: 0.25 })];
  return folk({ species, coat, marking, shirt, shoes, trousers: '#3a4a8f', gear });
}

export const CAST: Record<HeroId, { build: Build; brolly: string }> = {
  mouse: {
    build: inRaincoat('mouse', '#c9b8c9', '#ffffff', '#ffd21f', '#f0384a'),
    brolly: '#f0384a',
  },
  frog: {
    build: inRaincoat('frog', '#5cc93a', '#eaf7b0', '#ff7a1f', '#1f6ff0'),
    brolly: '#1f8fff',
  },
  fox: { build: inRaincoat('fox', '#ff8a2e', '#ffffff', '#14b5a0', '#35324a'), brolly: '#7a4fe0' },
  girl: {
    build: inRaincoat('person', '#b9784f', '#2b1a24', '#ff6fb0', '#ffd21f'),
    brolly: '#14c2d6',
  },
};

/** Open, with its handle at the origin. */
export function brollyOf(color: string): Part[] {
  return [
    part('post', '#5a3a2a', [0.07, 1.9, 0.07], [0, 0.95, 0]),
    part('dome', color, [1.8, 0.95, 1.8], [0, 1.25, 0], { glow: 0.35 }),
    part('cone', '#ffe9e0', [1.7, 0.04, 1.7], [0, 1.25, 0], { turn: [Math.PI, 0, 0], glow: 0.6 }),
    ...ringOf(7, (x, z) =>
      part('pebble', '#ffffff', [0.3, 0.24, 0.3], [0.58 * x, 1.53, 0.58 * z], { glow: 0.6 }),
    ),
  ];
}
