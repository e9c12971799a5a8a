/** The target, the bow and an arrow. The range runs along x. */
import { type BufferGeometry, createMesher, paired, type Part, part } from '@playloft/engine/3d';
import { PI, range, TAU, vec } from '@playloft/engine/rules';
import { mixed, type Stance, standing } from '../../kits/figures/view/stances';
import { FACE_RADIUS } from '../range';

export const BANDS = ['#fbf7ee', '#2b2740', '#2fa8e8', '#ee3b3b', '#ffd92e'];
export const TARGET_HEIGHT = 1.35;
export const FLETCHINGS = ['#19d3b5', '#ff4f8b'];

/** Round the centre of its face. */
export function butt(): BufferGeometry {
  const across = (2 * FACE_RADIUS) / 1000;
  const mesher = createMesher();
  BANDS.forEach((color, band) => {
    const rim = range(40).map((step) =>
      vec.fromAngle((step * TAU) / 40, (across / 2) * (1 - band / 5)),
    );
    mesher.face(
      rim.map(({ x, y }) => ({ x: -0.003 * band, y, z: x })),
      color,
      0.5,
    );
  });
  mesher.add([
    part('ball', '#e3b85e', [0.3, across + 0.24, across + 0.24], [0.16, 0, 0], { glow: 0.3 }),
    ...paired(
      part('box', '#8a5a34', [0.08, 2.1, 0.08], [0.34, -0.4, 0.42], { turn: [-0.2, 0, 0] }),
    ),
    part('box', '#8a5a34', [0.08, 0.08, 1.2], [0.3, -0.85, 0]),
  ]);
  return mesher.geometry();
}

/** Its point is at the origin. */
export function arrowOf(fletching: string): Part[] {
  return [
    part('box', '#f4e3c0', [0.8, 0.014, 0.014], [-0.4, 0, 0], { glow: 0.3 }),
    part('gem', '#c9d2e6', [0.09, 0.03, 0.03]),
    ...range(3).map((vane) =>
      part('gem', fletching, [0.2, 0.1, 0.008], [-0.7, 0, 0], {
        turn: [(vane * PI) / 3, 0, 0],
        glow: 0.5,
      }),
    ),
  ];
}

/** Round its grip. */
export function bow(): Part[] {
  const limbs = range(9).map((piece) => {
    const angle = (piece - 4) * 0.19;
    const thickness = piece === 4 ? 0.07 : 0.045;
    return part(
      'box',
      piece === 4 ? '#3a2a44' : '#e0702a',
      [thickness, 0.18, thickness],
      [0.85 * (Math.cos(angle) - 1), 0.85 * Math.sin(angle), 0],
      { turn: [0, 0, angle], glow: 0.2 },
    );
  });
  const string = [-1, 1].map((side) =>
    part('box', '#ffffff', [0.008, 0.68, 0.008], [-0.4, 0.32 * side, 0], {
      turn: [0, 0, -0.36 * side],
      glow: 0.6,
    }),
  );
  return [...limbs, ...string];
}

/** `draw` runs from 0, at ease, to 1. */
export function archerStance(draw: number, timeMs: number): Stance {
  const drawn: Stance = {
    ...standing(timeMs),
    twist: -0.35,
    arms: [
      [1.6, 0, -0.05],
      [1.1, 2, 1],
    ],
    legs: [
      [0.3, 0.1, 0.15],
      [-0.3, 0.1, 0.15],
    ],
  };
  return mixed(
    {
      ...drawn,
      twist: 0,
      arms: [
        [1.1, 0.2, 0],
        [0.8, 0.9, -0.2],
      ],
    },
    drawn,
    draw,
  );
}

export function pennant(color: string): Part[] {
  return [part('cone', color, [0.34, 1, 0.04], [0.5, 0, 0], { turn: [0, 0, -PI / 2], glow: 0.4 })];
}
