/** What grows or lies out of doors. Each model stands on its origin. */
import { paired, type Part, part } from '@playloft/engine/3d';
import { range, TAU } from '@playloft/engine/rules';
import { darken, lighten } from '@playloft/engine/stage';

const BARK = '#8a5a3a';

/** Copies of a part round the upright axis. */
export function ringOf(
  count: number,
  make: (x: number, z: number, angle: number, index: number) => Part,
): Part[] {
  return range(count).map((index) => {
    const angle = (index * TAU) / count;
    return make(Math.cos(angle), Math.sin(angle), -angle, index);
  });
}

export const tree = (leaf: string, bark = BARK): Part[] => [
  part('post', bark, [1, 5, 1], [0, 2, 0]),
  part('boulder', leaf, [5.6, 4.8, 5.6], [0, 6, 0]),
  part('rock', lighten(leaf, 0.18), 3.4, [1.7, 7.4, 0.9]),
  part('rock', darken(leaf, 0.1), 3.2, [-1.6, 4.8, -1.3]),
];

export const pine = (leaf: string, tip = lighten(leaf, 0.15)): Part[] => [
  part('post', BARK, [0.9, 3, 0.9], [0, 1, 0]),
  part('cone', leaf, [5.4, 4.5, 5.4], [0, 4, 0]),
  part('cone', lighten(leaf, 0.1), [4.2, 4, 4.2], [0, 6.3, 0], { turn: [0, 0.5, 0] }),
  part('cone', tip, [2.9, 3.4, 2.9], [0, 8.5, 0]),
];

export const palm = (): Part[] => [
  part('post', '#b98650', [0.9, 5, 0.9], [0.3, 2, 0], { turn: [0, 0, -0.12] }),
  part('post', '#c9985f', [0.72, 4.4, 0.72], [1.15, 6.4, 0], { turn: [0, 0, -0.28] }),
  part('rock', '#6b4226', 1, [1.7, 8, 0.2]),
  ...ringOf(7, (x, z, angle, index) =>
    part('gem', index % 2 ? '#2fb457' : '#54d162', [5.4, 0.6, 1.9], [1.7 + 2.2 * x, 8, 2.2 * z], {
      turn: [0, angle, -0.35],
    }),
  ),
];

export const cactus = (): Part[] => [
  part('post', '#3f9d54', [1.4, 6, 1.4], [0, 2.6, 0]),
  part('rock', '#4fb565', 1.15, [0, 5.6, 0]),
  part('gem', '#ff5d8f', 0.7, [0, 6.3, 0]),
  part('box', '#3f9d54', [0.7, 0.7, 3.4], [0, 2.7, 0]),
  ...paired(
    part('post', '#4fb565', [0.95, 2.2, 0.95], [0, 3.5, 1.6]),
    part('rock', '#4fb565', 0.78, [0, 4.6, 1.6]),
  ),
];

export const stones = (color: string): Part[] => [
  part('boulder', color, [3.4, 2.6, 3], [0, 0.6, 0]),
  part('rock', lighten(color, 0.15), 1.7, [1.8, 0.3, 0.9]),
];

export const butte = (): Part[] =>
  ['#b8502e', '#e08a4c', '#c9623a', '#f0b070'].map((color, layer) =>
    part('boulder', color, [16 - 2.6 * layer, 11, 14 - 2 * layer], [0, 2 + 6.5 * layer, 0], {
      turn: [0, layer, 0],
    }),
  );

export const flowers = (petal: string): Part[] => [
  part('rock', '#3fa84a', [2.6, 1.5, 2.6], [0, 0.3, 0]),
  ...ringOf(4, (x, z, _, index) =>
    part('gem', index === 0 ? '#ffd23f' : petal, [0.9, 0.6, 0.9], [0.8 * x, 1, 0.8 * z], {
      glow: 0.4,
    }),
  ),
];

export const pumpkin = (): Part[] => [
  part('pebble', '#ff8a1f', [2.4, 1.8, 2.4], [0, 0.7, 0]),
  part('post', '#4d7a2a', [0.35, 0.7, 0.35], [0, 1.8, 0]),
];

export const toadstool = (cap: string): Part[] => [
  part('post', '#efe3d0', [1.6, 5, 1.6], [0, 2, 0], { glow: 0.25 }),
  part('pebble', cap, [6, 2.8, 6], [0, 4.9, 0], { glow: 0.6 }),
  ...ringOf(5, (x, z) => part('gem', '#ffffff', [1.2, 0.9, 1.2], [2 * x, 5.6, 2 * z], { glow: 1 })),
];

export const snag = (color: string): Part[] => [
  part('cone', color, [1.7, 11, 1.7], [0, 5, 0]),
  part('cone', color, [0.7, 5, 0.7], [0, 6.5, 1.8], { turn: [0.9, 0, 0] }),
  part('cone', color, [0.6, 4, 0.6], [0, 5, -1.6], { turn: [-1, 0, 0] }),
];

export const crystals = (color: string): Part[] => [
  part('gem', color, [2.2, 7, 2.2], [0, 2, 0], { glow: 0.55 }),
  ...paired(
    part('gem', lighten(color, 0.3), [1.4, 4.4, 1.4], [0.3, 1, 1.3], {
      turn: [0.5, 0, 0],
      glow: 0.55,
    }),
  ),
];

export const cloud = (color = '#ffffff', glow = 0.55): Part[] => [
  part('pebble', color, [9, 6, 9], [0, 1.5, 0], { glow }),
  ...paired(part('pebble', color, [7, 4, 8], [0.5, 0.5, 5], { glow })),
];

export const lollipop = (color: string): Part[] => [
  part('post', '#ffffff', [0.45, 7, 0.45], [0, 3, 0]),
  ...[color, '#ffffff', color].map((stripe, ring) =>
    part('drum', stripe, [4.6 - 1.5 * ring, 0.7 + 0.15 * ring, 4.6 - 1.5 * ring], [0, 8, 0], {
      turn: [0, 0, TAU / 4],
      glow: 0.25,
    }),
  ),
];

export const gumdrop = (color: string): Part[] => [
  part('dome', color, [3, 5, 3], [0, -0.2, 0], { glow: 0.2 }),
];

export const sheep = (): Part[] => [
  part('boulder', '#ffffff', [2.6, 1.9, 1.9], [0, 1.5, 0], { glow: 0.2 }),
  part('rock', '#3a3340', [1.1, 0.9, 0.8], [1.4, 1.8, 0]),
  ...[-0.6, 0.6].map((x) => part('box', '#3a3340', [0.3, 1.4, 1], [x, 0.3, 0])),
];
