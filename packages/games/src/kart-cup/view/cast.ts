/** The drivers and their karts, as models. A head is round its own centre, and about a metre wide. */
import { paired, type Part, part } from '@playloft/engine/3d';
import { darken, lighten } from '@playloft/engine/stage';
import type { DriverId } from '../drivers';

const INK = '#221d33';
const QUARTER = Math.PI / 2;

export interface Looks {
  paint: string;
  trim: string;
  fur: string;
  head: Part[];
  /** A tail, or whatever else is seen from behind. */
  back: Part[];
}

const skull = (fur: string, height = 0.92): Part => part('ball', fur, [0.95, height, 1.05]);
const nose = (color = INK, x = 0.62): Part =>
  part('rock', color, [0.13, 0.12, 0.17], [x, -0.05, 0]);
const muzzle = (color: string): Part => part('pebble', color, [0.5, 0.36, 0.56], [0.36, -0.17, 0]);
const eyes = (y = 0.12, z = 0.21, x = 0.37): Part[] =>
  paired(
    part('pebble', '#ffffff', [0.2, 0.32, 0.27], [x, y, z], { glow: 0.6 }),
    part('pebble', INK, [0.1, 0.19, 0.15], [x + 0.08, y - 0.01, z - 0.01]),
    part('gem', '#ffffff', 0.06, [x + 0.125, y + 0.04, z], { glow: 1 }),
  );
const pointedEars = (fur: string, inner: string, height: number): Part[] =>
  paired(
    part('cone', fur, [0.28, height, 0.44], [0, 0.52, 0.33], { turn: [0.35, 0, 0] }),
    part('cone', inner, [0.14, height * 0.6, 0.24], [0.09, 0.5, 0.32], { turn: [0.35, 0, 0] }),
  );

export const CAST: Record<DriverId, Looks> = {
  fox: {
    paint: '#f2384a',
    trim: '#ffffff',
    fur: '#ff8a2b',
    head: [
      skull('#ff8a2b'),
      muzzle('#fff6e8'),
      nose(),
      ...eyes(),
      ...pointedEars('#ff8a2b', INK, 0.62),
      ...paired(part('gem', '#fff6e8', [0.4, 0.34, 0.55], [0.12, -0.18, 0.44])),
    ],
    back: [
      part('pebble', '#ff8a2b', [0.85, 0.42, 0.42], [-0.95, 1.2, 0.28], { turn: [0, 0.4, -0.6] }),
      part('pebble', '#fff6e8', [0.42, 0.3, 0.3], [-1.25, 1.43, 0.41], { turn: [0, 0.4, -0.6] }),
    ],
  },
  rabbit: {
    paint: '#ff6fb5',
    trim: '#fff3a8',
    fur: '#f6f2ff',
    head: [
      skull('#f6f2ff'),
      muzzle('#ffffff'),
      nose('#ff6f9c'),
      ...eyes(),
      ...paired(
        part('pebble', '#f6f2ff', [0.18, 1, 0.32], [-0.15, 0.8, 0.25], { turn: [0.2, 0, 0.3] }),
        part('pebble', '#ffa3c2', [0.1, 0.7, 0.18], [-0.08, 0.8, 0.25], { turn: [0.2, 0, 0.3] }),
      ),
    ],
    back: [part('rock', '#ffffff', 0.36, [-0.72, 1.12, 0])],
  },
  frog: {
    paint: '#ffc61f',
    trim: '#2f9e44',
    fur: '#5fd35a',
    head: [
      part('ball', '#5fd35a', [1, 0.72, 1.2], [0, -0.08, 0]),
      ...paired(part('pebble', '#5fd35a', 0.46, [0.14, 0.3, 0.3])),
      ...eyes(0.33, 0.3, 0.3),
      part('pebble', '#b8324a', [0.2, 0.13, 0.62], [0.4, -0.16, 0]),
    ],
    back: [part('pebble', '#2f9e44', [0.3, 0.5, 0.6], [-0.62, 1.1, 0])],
  },
  bear: {
    paint: '#22b35c',
    trim: '#ffd23f',
    fur: '#a06a3c',
    head: [
      skull('#a06a3c', 1),
      muzzle('#f0cfa0'),
      nose(),
      ...eyes(0.16),
      ...paired(part('pebble', '#8a5630', [0.22, 0.4, 0.4], [0, 0.44, 0.4])),
    ],
    back: [part('drum', '#ffb020', [0.42, 0.42, 0.42], [-0.82, 1.14, 0])],
  },
  cat: {
    paint: '#9b5cff',
    trim: '#5ff0d8',
    fur: '#5a5478',
    head: [
      skull('#5a5478', 0.85),
      muzzle('#e8e4f6'),
      nose('#ff6f9c'),
      ...eyes(),
      ...pointedEars('#5a5478', '#ffa3c2', 0.46),
    ],
    back: [
      part('pebble', '#5a5478', [0.17, 1.05, 0.17], [-0.9, 1.35, -0.3], { turn: [-0.3, 0, 0.4] }),
    ],
  },
  penguin: {
    paint: '#22b8f5',
    trim: '#ffffff',
    fur: '#2b3358',
    head: [
      skull('#2b3358'),
      part('pebble', '#ffffff', [0.62, 0.68, 0.82], [0.19, -0.04, 0]),
      ...eyes(0.1, 0.19, 0.4),
      part('gem', '#ffa01f', [0.6, 0.2, 0.36], [0.55, -0.13, 0]),
      part('dome', '#f2384a', [0.82, 0.62, 0.88], [-0.04, 0.28, 0]),
      part('rock', '#ffffff', 0.25, [-0.05, 0.66, 0]),
    ],
    back: [
      part('box', '#f2384a', [0.7, 0.07, 0.24], [-0.8, 1.25, 0.25], { turn: [0, 0.3, -0.15] }),
    ],
  },
  pig: {
    paint: '#ff7a1f',
    trim: '#3a3550',
    fur: '#ffa8bd',
    head: [
      skull('#ffa8bd'),
      ...eyes(0.17),
      ...pointedEars('#ff8aa8', '#e8608a', 0.36),
      part('pebble', '#ff86a6', [0.34, 0.32, 0.44], [0.46, -0.13, 0]),
      ...paired(part('rock', '#a83a5e', 0.09, [0.61, -0.12, 0.08])),
    ],
    back: [part('ring', '#ff8aa8', [0.3, 0.9, 0.3], [-0.7, 1.15, 0], { turn: [0, 0, QUARTER] })],
  },
  robot: {
    paint: '#3550e8',
    trim: '#7affc8',
    fur: '#c5cde3',
    head: [
      part('cushion', '#c5cde3', [0.9, 0.82, 1.02]),
      part('box', INK, [0.1, 0.36, 0.74], [0.42, 0.04, 0]),
      ...paired(
        part('pebble', '#5fffe0', [0.1, 0.22, 0.2], [0.47, 0.04, 0.18], { glow: 1 }),
        part('rock', '#ffc233', 0.28, [0, 0, 0.54]),
      ),
      part('post', '#8d95b0', [0.07, 0.4, 0.07], [0, 0.55, 0]),
      part('rock', '#ff4f5e', 0.2, [0, 0.8, 0], { glow: 1 }),
    ],
    back: [part('box', '#5fffe0', [0.2, 0.25, 0.45], [-0.64, 1.12, 0], { glow: 1 })],
  },
};

/** Lit a little from within, so that a face shows against the sun. The player's is seen close up. */
export function headOf({ head }: Looks, isClose: boolean): Part[] {
  return head.map((piece) => ({
    glow: 0.28,
    ...piece,
    form: isClose && piece.form === 'pebble' ? 'ball' : piece.form,
  }));
}

/** Where the head sits on the kart. */
export const NECK = [-0.22, 1.62, 0] as const;

function wheel(x: number, size: number, width: number, hub: string): Part[] {
  const axle = { turn: [QUARTER, 0, 0] } as const;
  return paired(
    part('drum', '#2a2738', [size, width, size], [x, size / 2, 0.82], axle),
    part('pebble', hub, [size * 0.58, size * 0.58, 0.14], [x, size / 2, 0.82 + width / 2]),
  );
}

/** The kart and its driver, but for the head. */
export function kartOf({ paint, trim, fur, back }: Looks): Part[] {
  return [
    part('box', '#35314a', [2.2, 0.16, 1.3], [0, 0.25, 0]),
    part('cushion', paint, [2.1, 0.5, 1.12], [-0.05, 0.52, 0]),
    part('cushion', paint, [1.1, 0.36, 0.8], [0.9, 0.5, 0], { turn: [0, 0, -0.2] }),
    part('box', trim, [0.85, 0.06, 0.24], [0.8, 0.72, 0], { turn: [0, 0, -0.2] }),
    part('box', trim, [0.3, 0.12, 1.7], [1.38, 0.27, 0]),
    part('box', darken(paint, 0.55), [0.16, 0.55, 0.72], [-0.62, 0.88, 0], { turn: [0, 0, 0.15] }),
    part('box', '#8d95b0', [0.45, 0.32, 0.66], [-1.02, 0.62, 0]),
    part('box', paint, [0.42, 0.07, 1.6], [-1.28, 1.02, 0], { turn: [0, 0, -0.2] }),
    part('pebble', lighten(paint, 0.2), [0.66, 0.8, 0.8], [-0.22, 0.98, 0]),
    part('drum', INK, [0.46, 0.06, 0.46], [0.4, 0.98, 0], { turn: [0, 0, 1] }),
    ...paired(
      part('box', trim, [0.52, 0.26, 0.06], [-1.28, 1.04, 0.8]),
      part('box', '#35314a', [0.1, 0.36, 0.07], [-1.18, 0.81, 0.42]),
      part('drum', '#dfe4f2', [0.24, 0.45, 0.24], [-1.3, 0.52, 0.24], {
        turn: [0, 0, QUARTER - 0.2],
      }),
      part('box', '#ff3040', [0.06, 0.12, 0.16], [-1.1, 0.6, 0.44], { glow: 1 }),
      part('rock', '#fff6c8', 0.2, [1.34, 0.47, 0.26], { glow: 1 }),
      part('pebble', fur, [0.66, 0.22, 0.22], [0.12, 1.06, 0.3], { turn: [0, 0.25, 0] }),
    ),
    ...wheel(0.82, 0.6, 0.36, trim),
    ...wheel(-0.72, 0.78, 0.52, trim),
    ...back,
  ];
}
