/** What people have put up. Each model stands on its origin, and reaches a little below it. */
import { paired, type Part, part } from '@playloft/engine/3d';
import { range, TAU } from '@playloft/engine/rules';
import { darken, lighten } from '@playloft/engine/stage';
import { ringOf } from './plants';

const LIT = { glow: 1 };
const LAMPLIGHT = '#ffe08a';

export const cottage = (wall: string, roof: string): Part[] => [
  part('box', wall, [9, 8, 7], [0, 1, 0], { glow: 0.35 }),
  part('pyramid', roof, [11, 4.6, 9], [0, 7.2, 0]),
  part('box', darken(wall, 0.4), [1.1, 3, 1.1], [2.2, 8, 1]),
  part('box', darken(roof, 0.4), [9.2, 4, 1.8], [0, 1, 0]),
  ...[-2.4, 2.4].map((x) => part('box', LAMPLIGHT, [1.6, 1.6, 7.2], [x, 3, 0], LIT)),
];

export const windmill = (): Part[] => [
  part('post', '#fff3dc', [8, 19, 8], [0, 7, 0], { glow: 0.35 }),
  part('cone', '#e5484d', [8.4, 5, 8.4], [0, 19, 0]),
  ...range(4).map((sail) => {
    const angle = 0.5 + (sail * TAU) / 4;
    const at = [4, 15 + 5.4 * Math.cos(angle), 5.4 * Math.sin(angle)] as const;
    return part('box', sail % 2 ? '#ffffff' : '#ffd9a0', [0.3, 10, 2.2], at, {
      turn: [angle, 0, 0],
    });
  }),
];

export const lighthouse = (): Part[] => [
  ...range(5).map((band) =>
    part(
      'drum',
      band % 2 ? '#ffffff' : '#ef3e4a',
      [7 - 0.6 * band, 5, 7 - 0.6 * band],
      [0, 5 * band, 0],
    ),
  ),
  part('drum', LAMPLIGHT, [3.4, 3, 3.4], [0, 24, 0], LIT),
  part('cone', '#2b3a67', [5.6, 3, 5.6], [0, 27, 0]),
];

export const parasol = (color: string): Part[] => [
  part('post', '#ffffff', [0.2, 4, 0.2], [0, 1.5, 0]),
  part('cone', color, [4.6, 1.2, 4.6], [0, 3.8, 0]),
  part('cone', '#ffffff', [2.3, 0.62, 2.3], [0, 4.14, 0]),
];

export const yacht = (): Part[] => [
  part('pyramid', '#ef3e4a', [10, 4, 3.6], [0, -0.6, 0], { turn: [Math.PI, 0, 0] }),
  part('pyramid', '#ffffff', [6.4, 10, 0.3], [-0.6, 6.8, 0], { glow: 0.5 }),
  part('pyramid', '#ffd23f', [3, 6.5, 0.3], [3.4, 5, 0], { glow: 0.4 }),
];

export const pagoda = (): Part[] =>
  range(4).flatMap((floor) => [
    part(
      'box',
      floor % 2 ? '#fff3dc' : '#d8402f',
      [9 - 1.6 * floor, 6, 9 - 1.6 * floor],
      [0, 1 + 5 * floor, 0],
    ),
    part('pyramid', '#2f4858', [15 - 2.2 * floor, 3.4, 15 - 2.2 * floor], [0, 5.5 + 5 * floor, 0]),
  ]);

export const lamp = (light: string, post = '#3a3550'): Part[] => [
  part('post', post, [0.4, 6, 0.4], [0, 2, 0]),
  part('rock', light, [1.2, 1.5, 1.2], [0, 5.4, 0], LIT),
  part('pyramid', post, [1.5, 0.7, 1.5], [0, 6.4, 0]),
];

export const snowman = (): Part[] => [
  part('pebble', '#ffffff', 3.4, [0, 1.2, 0], { glow: 0.25 }),
  part('pebble', '#ffffff', 2.3, [0, 3.5, 0], { glow: 0.25 }),
  part('post', '#e5484d', [2.3, 0.5, 2.3], [0, 2.7, 0]),
  part('cone', '#2b2b45', [1.8, 1.8, 1.8], [0, 5.2, 0]),
  part('gem', '#ff8a1f', [1.6, 0.4, 0.4], [1.2, 3.5, 0]),
  ...paired(part('gem', '#2b2b45', 0.4, [0.95, 3.9, 0.4])),
];

export const skyscraper = (wall: string, light: string, floors: number): Part[] => [
  part('box', wall, [13, 5 * floors + 8, 13], [0, 2.5 * floors - 2, 0], { glow: 0.35 }),
  ...range(floors).map((floor) =>
    part(
      'box',
      floor % 3 === 1 ? LAMPLIGHT : light,
      floor % 2 ? [13.2, 1.5, 9] : [9, 1.5, 13.2],
      [0, 3.5 + 5 * floor, 0],
      LIT,
    ),
  ),
  part('cone', light, [0.8, 8, 0.8], [3, 5 * floors + 6, 3], LIT),
];

export const containers = (): Part[] => [
  part('box', '#e5484d', [8, 4, 3.2], [0, 1, 1.7], { glow: 0.25 }),
  part('box', '#1f9bf0', [8, 4, 3.2], [1, 1, -1.7], { glow: 0.25 }),
  part('box', '#ffc233', [8, 3, 3.2], [0, 4.5, 0], { turn: [0, 0.2, 0], glow: 0.25 }),
];

export const cupcake = (icing: string): Part[] => [
  part('post', '#d99a5b', [10, 7, 10], [0, 1.5, 0], { turn: [Math.PI, 0, 0] }),
  part('pebble', icing, [11.5, 5, 11.5], [0, 5.6, 0], { glow: 0.2 }),
  part('pebble', lighten(icing, 0.5), [7.5, 4.4, 7.5], [0, 8.2, 0], { glow: 0.2 }),
  part('pebble', '#e81f4f', 2.6, [0, 11.2, 0]),
];

export const volcano = (): Part[] => [
  part('post', '#3b2830', [16, 20, 16], [0, 9, 0]),
  part('cone', '#4a3038', [40, 28, 40], [0, 7, 0]),
  part('rock', '#ff7a1a', [12, 5, 12], [0, 19, 0], LIT),
  ...ringOf(3, (x, z, _, index) =>
    part('rock', '#ffc233', 2.4, [3 * x, 24 + 3 * index, 3 * z], LIT),
  ),
];

export const castle = (): Part[] => [
  ...[0, 1].map((puff) =>
    part('pebble', '#ffffff', [34, 12, 26], [0, -4, 0], { turn: [0, puff * 1.6, 0], glow: 0.55 }),
  ),
  part('box', '#f6ecff', [14, 12, 14], [0, 5, 0]),
  part('drum', '#ffffff', [7, 26, 7], [0, 13, 0]),
  part('cone', '#ff6fae', [9.5, 10, 9.5], [0, 31, 0]),
  ...ringOf(4, (x, z) => part('drum', '#fff6e8', [4.4, 16, 4.4], [10 * x, 8, 10 * z])),
  ...ringOf(4, (x, z) => part('cone', '#5b7cfa', [6, 7, 6], [10 * x, 19.5, 10 * z])),
];

export const balloon = (color: string): Part[] => [
  part('pebble', color, [9, 10, 9], [0, 24, 0], { glow: 0.3 }),
  part('drum', '#ffffff', [8.9, 1.6, 8.9], [0, 24, 0], { glow: 0.4 }),
  part('cone', color, [6.4, 5, 6.4], [0, 18.6, 0], { turn: [Math.PI, 0, 0], glow: 0.3 }),
  part('box', '#a9713c', 1.8, [0, 15.4, 0]),
];

export const moonDome = (): Part[] => [
  part('drum', '#dfe4f2', [15, 5, 15], [0, 0, 0]),
  part('dome', '#59d8ff', [13.5, 12, 13.5], [0, 2.4, 0], { glow: 0.6 }),
  part('box', '#ff8a1f', [4, 4.4, 19], [0, 0.6, 0]),
];

export const spaceship = (): Part[] => [
  part('drum', '#ffffff', [5, 17, 5], [0, 10, 0], { glow: 0.2 }),
  part('cone', '#ef3e4a', [5.2, 7, 5.2], [0, 22, 0]),
  part('box', '#59d8ff', [5.2, 1.6, 1.6], [0, 15, 0], LIT),
  ...ringOf(3, (x, z, angle) =>
    part('pyramid', '#ef3e4a', [5, 9, 0.6], [2.8 * x, 3.5, 2.8 * z], { turn: [0, angle, 0] }),
  ),
];

/** Arches span the road, which runs along x. */
export const bunting = (colors: readonly string[]): Part[] => [
  ...paired(part('post', '#ffffff', [0.5, 12, 0.5], [0, 3.4, 12.4])),
  part('box', '#ffffff', [0.1, 0.1, 25], [0, 9, 0]),
  ...range(12).map((flag) =>
    part(
      'pyramid',
      colors[flag % colors.length] ?? '#ffffff',
      [0.1, 1.7, 1.6],
      [0, 8.15, 2 * flag - 11],
      {
        turn: [Math.PI, 0, 0],
        glow: 0.5,
      },
    ),
  ),
];

export const gate = (color: string, cap: string): Part[] => [
  ...paired(part('drum', color, [1.4, 14, 1.4], [0, 3.5, 12.4])),
  part('box', color, [0.9, 0.9, 27], [0, 8.2, 0]),
  part('box', cap, [1.8, 0.9, 31], [0, 10.6, 0]),
];

export const hoop = (
  colors: readonly string[],
  thickness: number,
  glow: number,
  form: Part['form'] = 'box',
): Part[] =>
  range(11).map((piece) => {
    const angle = ((piece - 5) * Math.PI) / 9.6;
    const radius = 12.6 + thickness / 2;
    const at = [0, radius * Math.cos(angle), radius * Math.sin(angle)] as const;
    const size = [thickness, thickness, form === 'box' ? radius * 0.345 : radius * 0.52] as const;
    return part(form, colors[piece % colors.length] ?? '#ffffff', size, at, {
      turn: [angle, 0, 0],
      glow,
    });
  });
