/** Robots, what each make carries, and the guns. */
import { paired, type Part, part } from '@playloft/engine/3d';
import { PI, range } from '@playloft/engine/rules';
import { darken } from '@playloft/engine/stage';
import type { Build } from '../../kits/figures/view/troupe';
import type { GunId, RobotKind } from '../state';

export const PAINTS = ['#ff2f9f', '#ffd21f', '#1fd6ff'] as const;
export const OIL = '#2b2440';
const [SOFT, LIT] = [{ glow: 0.3 }, { glow: 1 }];
const FORWARD = { turn: [0, 0, PI / 2], glow: 0.25 } as const;

interface Livery {
  shell: string;
  trim: string;
  eyes: string;
  /** A frown, or below zero a smile. */
  brow: number;
}
export const GREY: Livery = { shell: '#a5adc2', trim: '#565c78', eyes: '#ff4040', brow: 0.45 };
export const PINK: Livery = { shell: PAINTS[0], trim: PAINTS[1], eyes: '#7affea', brow: -0.35 };

function headOf({ shell, trim, eyes, brow }: Livery): Part[] {
  return [
    part('cushion', shell, [0.62, 0.54, 0.74], [0, 0.3, 0], SOFT),
    part('box', '#1a1430', [0.08, 0.32, 0.54], [0.29, 0.31, 0]),
    part('post', trim, [0.05, 0.26, 0.05], [0, 0.68, 0]),
    part('gem', eyes, 0.16, [0, 0.84, 0], LIT),
    ...paired(
      part('box', eyes, [0.04, 0.1, 0.17], [0.33, 0.34, 0.13], { turn: [-brow, 0, 0], glow: 1 }),
      part('post', trim, [0.26, 0.14, 0.26], [0, 0.3, 0.4], { turn: [PI / 2, 0, 0], glow: 0.3 }),
    ),
  ];
}

export function robotOf(livery: Livery): Build {
  const { shell, trim, eyes } = livery;
  return {
    head: headOf(livery),
    torso: [
      part('cushion', shell, [0.46, 0.52, 0.56], [0, 0.27, 0], SOFT),
      part('box', trim, [0.34, 0.16, 0.42], [0, 0, 0], SOFT),
      part('gem', eyes, [0.1, 0.2, 0.2], [0.23, 0.3, 0], LIT),
    ],
    upperArm: [
      part('rock', trim, 0.24, [0, 0, 0], SOFT),
      part('post', trim, [0.12, 0.24, 0.12], [0, -0.12, 0]),
    ],
    forearm: [
      part('drum', shell, [0.2, 0.32, 0.2], [0, -0.15, 0], SOFT),
      part('post', OIL, [0.15, 0.12, 0.15], [0, -0.35, 0]),
    ],
    thigh: [part('post', trim, [0.15, 0.32, 0.15], [0, -0.14, 0], SOFT)],
    shin: [
      part('box', shell, [0.2, 0.24, 0.2], [0, -0.12, 0], SOFT),
      part('box', trim, [0.36, 0.1, 0.24], [0.05, -0.27, 0], SOFT),
    ],
  };
}

export function flierOf(livery: Livery): Part[] {
  return [
    ...headOf(livery),
    part('cone', livery.trim, [0.4, 0.3, 0.4], [0, -0.08, 0], { turn: [PI, 0, 0] }),
    ...paired(
      part('drum', '#e6f4ff', [0.6, 0.03, 0.6], [0, 0.62, 0.62], { glow: 0.7 }),
      part('post', livery.trim, [0.07, 0.4, 0.07], [0, 0.44, 0.54], { turn: [0.5, 0, 0] }),
    ),
  ];
}

export const SCALES: Record<RobotKind, number> = {
  rookie: 1.2,
  dasher: 0.9,
  flier: 1.4,
  guard: 1.25,
  sprayer: 1.45,
  marksman: 1.25,
  boss: 2.4,
};

/** Modelled round a robot's feet. */
export const KIT: Partial<Record<RobotKind, Part[]>> = {
  dasher: [
    part('gem', '#ff7a1f', [0.9, 0.6, 0.12], [-0.1, 1.72, 0], { glow: 0.5 }),
    ...paired(part('cone', '#ff7a1f', [0.26, 0.5, 0.26], [-0.34, 0.9, 0.16], SOFT)),
  ],
  guard: [part('dome', '#2f6fe0', [0.8, 0.5, 0.9], [0, 1.58, 0], SOFT)],
  sprayer: [
    ...paired(part('drum', '#1fb86a', [0.3, 0.8, 0.3], [-0.3, 1.05, 0.36], SOFT)),
    ...range(3).map((nozzle) =>
      part('post', '#1fb86a', [0.13, 0.4, 0.13], [0.36, 0.76, 0.15 * (nozzle - 1)], FORWARD),
    ),
  ],
  marksman: [
    part('cone', '#8a4fe0', [0.6, 0.7, 0.6], [0, 2, 0], SOFT),
    part('drum', '#8a4fe0', [0.95, 0.05, 0.95], [0, 1.68, 0], SOFT),
    part('post', OIL, [0.1, 1.1, 0.1], [0.8, 1, 0.29], FORWARD),
  ],
  boss: [
    ...range(5).map((point) =>
      part('pyramid', '#ffc61f', [0.16, 0.3, 0.16], [0.2, 1.78, 0.14 * (point - 2)], { glow: 0.5 }),
    ),
    ...paired(part('boulder', '#d62f3f', 0.4, [0, 1.1, 0.4], SOFT)),
  ],
};

export const SHIELD = [
  part('cushion', '#2f6fe0', [0.14, 1.25, 1], [0.6, 0.72, 0], SOFT),
  part('gem', '#ffffff', [0.1, 0.6, 0.5], [0.68, 0.75, 0], { glow: 0.6 }),
];

export const BARREL = [
  part('drum', PAINTS[1], [1.2, 1.5, 1.2], [0, 0.75, 0], { glow: 0.4 }),
  part('drum', PAINTS[0], [1.26, 0.3, 1.26], [0, 1.42, 0], { glow: 0.5 }),
  ...range(6).map((drip) =>
    part(
      'pebble',
      PAINTS[0],
      [0.24, 0.6 + 0.3 * (drip % 3), 0.24],
      [0.55 * Math.cos(drip), 1.15, 0.55 * Math.sin(drip)],
      { glow: 0.5 },
    ),
  ),
];

export const HEART = [
  ...paired(part('ball', '#ff3d5d', [0.36, 0.6, 0.6], [0, 0.15, 0.22], { glow: 0.6 })),
  part('cone', '#ff3d5d', [0.36, 0.6, 0.95], [0, -0.28, 0], { turn: [PI, 0, 0], glow: 0.6 }),
];

/** It lies flat, about a metre across. */
export function splatOf(color: string): Part[] {
  return [
    part('dome', color, [0.8, 0.06, 0.8], [0, 0, 0], { glow: 0.55 }),
    ...range(6).map((drop) =>
      part(
        'cone',
        color,
        [0.36 - 0.07 * (drop % 3), 0.04, 0.36 - 0.07 * (drop % 3)],
        [
          (0.4 + 0.16 * (drop % 3)) * Math.cos(drop * 1.1),
          0.02,
          (0.4 + 0.16 * (drop % 3)) * Math.sin(drop * 1.1),
        ],
        { glow: 0.55 },
      ),
    ),
  ];
}

function gun(color: string, bore: number, length: number): Part[] {
  return [
    part('cushion', color, [1.1, 0.42, 0.36], [0, 0, 0]),
    part('drum', '#eef2ff', [bore, length, bore], [0.5 + length / 2, 0.04, 0], FORWARD),
    part('drum', PAINTS[1], [bore + 0.1, 0.16, bore + 0.1], [0.5 + length, 0.04, 0], FORWARD),
    part('cushion', darken(color, 0.5), [0.28, 0.7, 0.26], [-0.3, -0.45, 0], {
      turn: [0, 0, -0.25],
    }),
    part('ball', PAINTS[0], [0.6, 0.44, 0.44], [0, 0.42, 0]),
    part('drum', '#ffffff', [0.2, 0.1, 0.2], [0, 0.65, 0]),
    part('ball', '#ffffff', [0.56, 0.5, 0.5], [-0.3, -0.48, 0]),
    part('drum', '#ff7a1f', [0.42, 0.7, 0.42], [-0.8, -0.62, 0], { turn: [0, 0, 1.9] }),
  ];
}

export const GUN_MODELS: Record<GunId, Part[]> = {
  marker: gun('#1fb5f0', 0.2, 0.7),
  scatter: gun('#ff7a1f', 0.4, 0.45),
  lance: gun('#8a4fe0', 0.13, 1.3),
  bucket: gun('#1fc46a', 0.62, 0.5),
};
