/** Vikings and goblins come by the hundred, so they are made of the cheapest forms. */
import { paired, part } from '@playloft/engine/3d';
import { PI } from '@playloft/engine/rules';
import { darken, lighten } from '@playloft/engine/stage';
import { eyes, smallFolk } from '../../kits/figures/view/folk';
import type { Build } from '../../kits/figures/view/troupe';
import type { ClanId } from '../rules';

const BRIGHT = { glow: 0.3 };

function viking(tunic: string, hair: string, helmet: string): Build {
  return smallFolk('#ffcba4', tunic, [
    part('dome', helmet, [0.8, 0.72, 0.8], [0, 0.38, 0], BRIGHT),
    part('cone', hair, [0.4, 0.5, 0.56], [0.24, -0.04, 0], { turn: [PI, 0, 0], glow: 0.3 }),
    ...paired(
      part('pyramid', '#fff8e6', [0.15, 0.46, 0.15], [0, 0.72, 0.42], {
        turn: [0.6, 0, 0],
        glow: 0.5,
      }),
    ),
  ]);
}

export const CLANS: Record<ClanId, Build> = {
  fjord: viking('#1f7fe0', '#ff8a1f', '#3fa9ff'),
  raven: viking('#4a3a8f', '#2b2440', '#9a6bff'),
  bear: viking('#8a5228', '#fff0d0', '#ffb81f'),
  shield: smallFolk('#ffcba4', '#14a8a0', [
    part('dome', '#2fe0d0', [0.8, 0.72, 0.8], [0, 0.38, 0], BRIGHT),
    ...paired(
      part('gem', '#ffd23f', [0.22, 0.8, 0.22], [0, 0, 0.38], BRIGHT),
      part('gem', '#ffffff', [0.4, 0.55, 0.08], [-0.1, 0.7, 0.36], BRIGHT),
    ),
  ]),
};

export const GOBLIN = smallFolk('#8fd63a', '#d62f3f', [
  part('cone', '#f0384a', [0.7, 0.7, 0.7], [-0.05, 0.8, 0], BRIGHT),
  ...paired(part('gem', '#8fd63a', [0.12, 0.24, 0.6], [0, 0.34, 0.48], BRIGHT)),
]);

export function trollOf(skin: string, hair: string): Build {
  return {
    head: [
      part('ball', skin, [0.6, 0.54, 0.66], [0.1, 0.2, 0], BRIGHT),
      part('ball', darken(skin, 0.1), [0.5, 0.26, 0.6], [0.2, 0.04, 0], BRIGHT),
      part('ball', lighten(skin, 0.25), [0.26, 0.2, 0.2], [0.42, 0.19, 0], BRIGHT),
      part('box', '#3a1424', [0.1, 0.04, 0.3], [0.4, 0.05, 0]),
      ...eyes([0.35, 0.31, 0.12], 0.12),
      ...[-0.6, -0.2, 0.2, 0.6].map((tilt) =>
        part('cone', hair, [0.22, 0.34, 0.2], [0.05, 0.53, tilt * 0.3], {
          turn: [tilt, 0, 0.2],
          glow: 0.3,
        }),
      ),
      ...paired(
        part('cone', '#fff8e6', [0.07, 0.18, 0.07], [0.41, 0.12, 0.17], { glow: 0.5 }),
        part('box', darken(hair, 0.3), [0.08, 0.05, 0.2], [0.37, 0.39, 0.12], {
          turn: [-0.4, 0, 0],
        }),
        part('pebble', skin, [0.1, 0.2, 0.32], [0.05, 0.26, 0.38], { turn: [-0.4, 0, 0] }),
      ),
    ],
    torso: [
      part('ball', skin, [0.7, 0.72, 0.74], [0, 0.24, 0], BRIGHT),
      part('ball', lighten(skin, 0.35), [0.5, 0.46, 0.52], [0.14, 0.18, 0], BRIGHT),
      part('post', '#8a5228', [0.76, 0.3, 0.78], [0, -0.08, 0]),
      part('gem', '#ffd23f', 0.16, [0.34, 0.03, 0], { glow: 0.6 }),
    ],
    upperArm: [
      part('ball', skin, [0.3, 0.42, 0.3], [0, -0.08, 0], BRIGHT),
      part('rock', hair, [0.26, 0.14, 0.26], [0, 0.1, 0]),
    ],
    forearm: [
      part('ball', skin, [0.26, 0.36, 0.26], [0, -0.12, 0], BRIGHT),
      part('boulder', lighten(skin, 0.15), 0.3, [0, -0.34, 0], BRIGHT),
    ],
    thigh: [part('pebble', skin, [0.3, 0.44, 0.28], [0, -0.16, 0])],
    shin: [
      part('pebble', skin, [0.24, 0.3, 0.24], [0, -0.1, 0]),
      part('cushion', darken(skin, 0.1), [0.42, 0.16, 0.27], [0.08, -0.24, 0]),
    ],
  };
}

/** It lies along +x from its grip. */
export const CLUB = [
  part('post', '#8a5228', [0.5, 4, 0.5], [2, 0, 0], { turn: [0, 0, PI / 2] }),
  part('boulder', '#a9713c', [3.4, 2, 2.2], [5, 0, 0], { glow: 0.2 }),
  ...paired(...[4.3, 5.6].map((x) => part('gem', '#e3e8f5', 0.8, [x, 0.4, 1]))),
];
