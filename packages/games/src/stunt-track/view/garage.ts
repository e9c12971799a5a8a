/** Dot the dodo, and her cars. */
import { paired, type Part, part } from '@playloft/engine/3d';
import type { Pen } from '@playloft/engine/stage';
import { drawLikeness } from '../../kits/outdoors/view/likeness';
import { carOf, type CarStyle } from '../../kits/racing/view/cars';
import type { CarId } from '../state';

const FEATHERS = '#8fa6d9';
const SOFT = { glow: 0.25 };
const LENGTHWISE = [0, 0, Math.PI / 2] as const;

export const DODO: Part[] = [
  part('ball', FEATHERS, [1.2, 1.1, 1.15], [0, 0.1, 0], SOFT),
  part('drum', '#ffd23f', [0.72, 0.2, 0.72], [0.1, 0.62, 0], SOFT),
  part('ball', FEATHERS, 0.9, [0.18, 1.02, 0], SOFT),
  part('dome', '#ffffff', [1, 1.05, 1], [0.1, 1.12, 0], { turn: [0, 0, 0.45], ...SOFT }),
  part('ball', '#ef3e4a', [1.04, 1, 0.26], [0.08, 1.18, 0], SOFT),
  part('ball', '#ffc94d', [0.9, 0.36, 0.44], [0.78, 0.92, 0], SOFT),
  part('ball', '#ff8a1f', [0.44, 0.54, 0.44], [1.14, 0.88, 0], SOFT),
  ...paired(
    part('ball', '#ffffff', 0.36, [0.47, 1.2, 0.23], { glow: 0.7 }),
    part('pebble', '#1d1838', 0.18, [0.6, 1.21, 0.28]),
  ),
];

/** From the shoulder, along x. */
export const WING: Part[] = [0, 1, 2].map((feather) =>
  part(
    'pebble',
    feather ? FEATHERS : '#dfe8ff',
    [1.3 - 0.2 * feather, 0.14, 0.4],
    [0.55 - 0.08 * feather, 0, 0],
    { turn: [0, 0.4 * (feather - 1), 0], ...SOFT },
  ),
);

export const FLAME: Part[] = [
  part('cone', '#ff7a1a', [0.75, 1, 0.75], [-0.5, 0, 0], { turn: LENGTHWISE, glow: 1 }),
  part('pebble', '#fff3a0', [0.5, 0.72, 0.72], [-0.08, 0, 0], { glow: 1 }),
];

function roadster(paint: string, trim: string, rockets: readonly number[]): CarStyle {
  const extras = rockets.flatMap((z) => [
    part('drum', '#ffffff', [0.66, 1.2, 0.66], [-1.5, 1.2, z], { turn: LENGTHWISE, ...SOFT }),
    part('drum', trim, [0.7, 0.3, 0.7], [-1.5, 1.2, z], { turn: LENGTHWISE, ...SOFT }),
    part('drum', '#3a3550', [0.5, 0.3, 0.5], [-2.15, 1.2, z], { turn: LENGTHWISE }),
  ]);
  const fins = paired(
    part('pyramid', trim, [1.2, 0.9, 0.12], [-1.5, 1.35, 0.92], { turn: [0.35, 0, 0.4], ...SOFT }),
  );
  return { body: 'roadster', paint, trim, extras: [...extras, ...fins] };
}

export const STYLES: Record<CarId, CarStyle> = {
  tumbler: roadster('#f2384a', '#ffd23f', [0]),
  acrobat: roadster('#19c2a5', '#ff6fae', [0]),
  firework: roadster('#8a4dff', '#ffb01f', [-0.36, 0.36]),
  cannonball: roadster('#2b2b45', '#ff6a2b', [-0.5, 0, 0.5]),
};

export function drawCar(pen: Pen, value: string): void {
  const style = STYLES[value in STYLES ? (value as CarId) : 'tumbler'];
  const seated = DODO.map((piece): Part => ({
    ...piece,
    at: [piece.at[0] - 0.2, piece.at[1] + 1, piece.at[2]],
  }));
  drawLikeness(pen, [...carOf(style), ...seated]);
}
