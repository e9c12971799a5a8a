/** The birds, each a ball about a metre across with its centre at the origin. */
import { paired, type Part, part } from '@playloft/engine/3d';
import { darken } from '@playloft/engine/stage';
import { eyes } from '../../kits/figures/view/folk';
import type { BirdId } from '../rules';

const LEVEL_BEAK = { turn: [0, 0, -1.75], glow: 0.3 } as const;

export const PLUMAGE: Record<BirdId, { back: string; breast: string; beak: Part[] }> = {
  kiwi: {
    back: '#b0713a',
    breast: '#f0c990',
    beak: [part('cone', '#ffc93c', [0.17, 0.72, 0.17], [0.78, -0.03, 0], LEVEL_BEAK)],
  },
  penguin: {
    back: '#34508f',
    breast: '#ffffff',
    beak: [part('cone', '#ff9a2e', [0.18, 0.3, 0.26], [0.58, 0.03, 0], LEVEL_BEAK)],
  },
  kakapo: {
    back: '#6fb62c',
    breast: '#eef08a',
    beak: [part('pebble', '#f6e7c8', [0.24, 0.3, 0.2], [0.5, 0, 0])],
  },
  dodo: {
    back: '#8f86c9',
    breast: '#e6e0ff',
    beak: [
      part('ball', '#ffd65a', [0.5, 0.22, 0.24], [0.6, 0, 0]),
      part('pebble', '#f0683a', [0.24, 0.3, 0.24], [0.82, -0.02, 0]),
    ],
  },
};

function plump(back: string, breast: string): Part[] {
  return [
    part('ball', back, 1, [0, 0, 0], { glow: 0.25 }),
    part('ball', breast, [0.74, 0.66, 0.76], [0.15, -0.14, 0], { glow: 0.3 }),
    ...eyes([0.4, 0.18, 0.18], 0.24),
    ...[-0.5, 0, 0.5].map((tilt) =>
      part('cone', darken(back, 0.15), [0.12, 0.3, 0.12], [0, 0.58, tilt * 0.2], {
        turn: [tilt, 0, 0.2],
      }),
    ),
    ...paired(
      part('pebble', '#ff8f8f', [0.08, 0.11, 0.16], [0.38, -0.01, 0.31], { glow: 0.4 }),
      part('pebble', '#ffa22e', [0.38, 0.1, 0.24], [0.14, -0.52, 0.2]),
    ),
  ];
}

export function bodyOf(bird: BirdId): Part[] {
  const { back, breast, beak } = PLUMAGE[bird];
  return [...plump(back, breast), ...beak];
}

/** It lies across its shoulder, so one model serves both sides. */
export function wingOf(bird: BirdId): Part[] {
  return [part('ball', darken(PLUMAGE[bird].back, 0.18), [0.34, 0.46, 0.13], [0, -0.2, 0])];
}

export const CHICK = [
  ...plump('#ffd932', '#fff3a8'),
  part('cone', '#ff8a1f', [0.18, 0.32, 0.22], [0.58, 0, 0], LEVEL_BEAK),
];
