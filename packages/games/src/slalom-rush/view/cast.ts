/** The patrol, their skis, and the chicks. */
import { paired, type Part, part } from '@playloft/engine/3d';
import type { Pen } from '@playloft/engine/stage';
import { eyes, folk, type Outfit } from '../../kits/figures/view/folk';
import type { Stance } from '../../kits/figures/view/stances';
import { type Build, statueOf } from '../../kits/figures/view/troupe';
import { drawLikeness } from '../../kits/outdoors/view/likeness';
import type { SkierId } from '../state';

const SOFT = { glow: 0.3 };
const PATROL: Record<SkierId, Pick<Outfit, 'species' | 'coat' | 'marking' | 'shirt'>> = {
  bear: { species: 'bear', coat: '#b5733f', marking: '#ffe3bd', shirt: '#ff4433' },
  hare: { species: 'rabbit', coat: '#e9dccb', marking: '#ffffff', shirt: '#a64dff' },
  fox: { species: 'fox', coat: '#ff8a2b', marking: '#fff3dc', shirt: '#12b58a' },
  lynx: { species: 'cat', coat: '#9a9fb8', marking: '#ffffff', shirt: '#ffc21f' },
};

export function buildOf(id: SkierId): Build {
  const hat = [
    part('dome', '#1f7bf0', [0.62, 0.56, 0.52], [-0.03, 0.48, 0], SOFT),
    part('pebble', '#ffffff', 0.2, [-0.05, 0.8, 0], SOFT),
    part('cushion', '#ffb01f', [0.14, 0.14, 0.42], [0.24, 0.55, 0], { glow: 0.6 }),
  ];
  const gear = [
    part('cushion', '#ffd23f', [0.26, 0.42, 0.42], [-0.28, 0.3, 0], SOFT),
    part('gem', '#ff4433', [0.1, 0.3, 0.26], [-0.41, 0.3, 0], SOFT),
    part('drum', '#ffffff', [0.46, 0.1, 0.5], [0, 0.5, 0], SOFT),
  ];
  const build = folk({ ...PATROL[id], trousers: '#27306b', shoes: '#ffffff', hat, gear });
  const pole = part('box', '#3a3550', [1.15, 0.04, 0.04], [-0.42, -0.22, 0]);
  return { ...build, forearm: [...build.forearm, pole] };
}

export const SKIS: Part[] = paired(
  part('box', '#ff3d8a', [1.9, 0.05, 0.17], [0.05, 0.03, 0.19], SOFT),
  part('box', '#ffd23f', [0.32, 0.05, 0.17], [1.13, 0.1, 0.19], { turn: [0, 0, 0.5], ...SOFT }),
);

/** `carve` is from -1 to 1, and `crouch` from 0 to 1. */
export function skiing(carve: number, crouch: number): Stance {
  const bent = (way: number): number => 0.5 + 0.55 * crouch + 0.25 * way * carve;
  return {
    lift: -0.04 - 0.2 * crouch,
    lean: 0.3 + 0.75 * crouch,
    twist: 0.35 * carve,
    nod: -0.25 - 0.6 * crouch,
    arms: [
      [0.3 * crouch, 0.7, 0.7 - 0.5 * crouch + 0.4 * carve],
      [0.3 * crouch, 0.7, 0.7 - 0.5 * crouch - 0.4 * carve],
    ],
    legs: [
      [bent(-1), 1.8 * bent(-1), 0.08],
      [bent(1), 1.8 * bent(1), 0.08],
    ],
  };
}

export const CHICK: Part[] = [
  part('ball', '#6f7aa8', [0.85, 1, 0.85], [0, 0.5, 0], SOFT),
  part('pebble', '#ffffff', [0.6, 0.75, 0.66], [0.17, 0.45, 0], { glow: 0.5 }),
  part('ball', '#27304f', 0.68, [0.03, 1.12, 0], SOFT),
  part('pebble', '#ffffff', [0.4, 0.42, 0.54], [0.18, 1.08, 0], { glow: 0.5 }),
  part('gem', '#ff9a1f', [0.36, 0.13, 0.18], [0.42, 1.05, 0], SOFT),
  part('drum', '#ff4433', [0.68, 0.14, 0.68], [0, 0.86, 0], SOFT),
  ...eyes([0.33, 1.18, 0.12], 0.14),
  ...paired(part('gem', '#ff9a1f', [0.42, 0.12, 0.26], [0.15, 0.03, 0.18], SOFT)),
];

/** From the shoulder, along x. */
export const FLIPPER: Part[] = [part('pebble', '#27304f', [0.66, 0.12, 0.3], [0.3, 0, 0], SOFT)];

export function drawSkier(pen: Pen, value: string): void {
  drawLikeness(
    pen,
    [...statueOf(buildOf(value in PATROL ? (value as SkierId) : 'bear')), ...SKIS],
    { yaw: 1.1, tilt: 0.15 },
  );
}
