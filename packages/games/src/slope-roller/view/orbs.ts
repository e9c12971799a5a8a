/** The orbs, a metre in radius, and the scarab who runs on top. */
import { paired, type Part, part } from '@playloft/engine/3d';
import { range } from '@playloft/engine/rules';
import { blend, glow, ORIGIN, type Pen } from '@playloft/engine/stage';
import { drawLikeness } from '../../kits/outdoors/view/likeness';
import type { OrbId } from '../state';

export const ORB_COLORS: Record<OrbId, { skin: string; spots: string; halo: string }> = {
  sun: { skin: '#ffb514', spots: '#ffe680', halo: '#ffd84d' },
  moon: { skin: '#eef1ff', spots: '#aab4dd', halo: '#dfe8ff' },
  earth: { skin: '#2b8cf0', spots: '#58d160', halo: '#9fe0ff' },
  comet: { skin: '#ff5db1', spots: '#fff0fa', halo: '#ff9ad5' },
};
const SPOTS = 14;
const GOLDEN_ANGLE = 2.39996;
const SHELL = '#12b5b0';
const DARK = '#1c2a6b';
const GOLD = '#ffd23f';

export function orbOf(id: OrbId): Part[] {
  const { skin, spots } = ORB_COLORS[id];
  return [
    part('ball', skin, 2, [0, 0, 0], { glow: 0.65 }),
    part('ball', skin, 2, [0, 0, 0], { glow: 0.65, turn: [1.57, 0, 0.3] }),
    ...range(SPOTS).map((index) => {
      const y = 1 - (2 * index + 1) / SPOTS;
      const [ring, angle] = [Math.sqrt(1 - y * y), index * GOLDEN_ANGLE];
      const at = [0.68 * ring * Math.cos(angle), 0.68 * y, 0.68 * ring * Math.sin(angle)] as const;
      return part('ball', spots, 0.7 + 0.04 * (index % 3), at, { glow: 0.7 });
    }),
  ];
}

/** Tongues of flame round an orb, which face along the road. */
export function coronaOf(id: OrbId): Part[] {
  const { halo, skin } = ORB_COLORS[id];
  return range(14).map((index) => {
    const angle = (index * Math.PI) / 7;
    const at = [0, 1.02 * Math.cos(angle), 1.02 * Math.sin(angle)] as const;
    const color = index % 2 ? halo : blend(skin, '#ff3d1f', id === 'sun' ? 0.6 : 0);
    return part('gem', color, [0.2, index % 2 ? 0.6 : 0.9, 0.5], at, {
      turn: [angle, 0, 0],
      glow: 1,
    });
  });
}

export const SCARAB: Part[] = [
  ...paired(
    part('ball', SHELL, [1.25, 0.72, 0.66], [-0.2, 0.55, 0.22], { glow: 0.2 }),
    part('pebble', GOLD, [0.3, 0.12, 0.22], [-0.4, 0.85, 0.28], { glow: 0.4 }),
    part('ball', '#ffffff', 0.36, [0.72, 1.05, 0.2], { glow: 0.6 }),
    part('pebble', '#141030', 0.19, [0.84, 1.08, 0.25]),
    part('post', DARK, [0.06, 0.6, 0.06], [0.55, 1.35, 0.3], { turn: [0.5, 0, 0] }),
    part('pebble', GOLD, 0.2, [0.55, 1.64, 0.46], { glow: 0.7 }),
  ),
  part('ball', GOLD, [0.4, 0.7, 0.92], [0.28, 0.62, 0], { glow: 0.3 }),
  part('ball', '#2f56d9', [0.66, 0.62, 0.74], [0.58, 0.78, 0], { glow: 0.2 }),
  part('dome', '#ffffff', [0.2, 0.3, 0.36], [0.84, 0.76, 0], { turn: [Math.PI, 0, 0], glow: 0.8 }),
  part('pebble', DARK, [1.3, 0.4, 0.8], [-0.1, 0.36, 0]),
];

/** From the hip, outwards along x and then down. */
export const LEG: Part[] = [
  part('box', DARK, [0.46, 0.1, 0.1], [0.22, 0.06, 0], { turn: [0, 0, 0.3] }),
  part('box', DARK, [0.09, 0.62, 0.09], [0.46, -0.16, 0]),
  part('gem', GOLD, 0.2, [0.46, -0.46, 0], { glow: 0.4 }),
];

export function drawOrb(pen: Pen, value: string): void {
  const id = value in ORB_COLORS ? (value as OrbId) : 'sun';
  glow(pen, ORIGIN, 50, ORB_COLORS[id].halo, 0.9);
  drawLikeness(pen, [...orbOf(id), ...coronaOf(id)], { yaw: 1.5, tilt: 0.1 });
}
