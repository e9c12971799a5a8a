/** Models of a floor's slices. Each points along +x from the trunk, with its top at y = 0. */
import {
  type BufferGeometry,
  createMesher,
  model,
  type Part,
  part,
  type Point,
} from '@playloft/engine/3d';
import { DEGREE, range, TAU, vec } from '@playloft/engine/rules';
import { darken, lighten } from '@playloft/engine/stage';
import { type Slice, SLICE_DEGREES } from '../tree';
import type { Wood } from './woods';

export const PERCH_METRES = 2.35;
const INNER = 0.8;
const OUTER = 3.25;
const THICKNESS = 0.42;
const THORN = '#8a1747';
/** The outline from above: a share of the half angle, and a radius. Its tip is rounded like a leaf's. */
const OUTLINE = [
  [-1, INNER],
  [1, INNER],
  [0.99, OUTER - 0.14],
  [0.55, OUTER + 0.04],
  [0, OUTER + 0.1],
  [-0.55, OUTER + 0.04],
  [-0.99, OUTER - 0.14],
] as const;

function wedge(color: string, parts: readonly Part[]): BufferGeometry {
  const mesher = createMesher();
  const rim = OUTLINE.map(([share, radius]): Point => {
    const { x, y: z } = vec.fromAngle((share * SLICE_DEGREES * DEGREE) / 2, radius);
    return { x, y: 0, z };
  });
  mesher.face(
    rim,
    OUTLINE.map(([, radius]) => (radius === INNER ? darken(color, 0.3) : color)),
    0.15,
  );
  rim.forEach((corner, index) => {
    const next = rim[index + 1] ?? rim[0] ?? corner;
    const side = darken(color, 0.3);
    mesher.face([corner, { ...corner, y: -THICKNESS }, { ...next, y: -THICKNESS }, next], side);
  });
  mesher.add(parts);
  return mesher.geometry();
}

function spikes(color: string, height: number): Part[] {
  const spots = [
    [1.5, 0],
    [2.1, 0.25],
    [2.15, -0.25],
    [2.85, 0.42],
    [2.7, 0],
    [2.85, -0.42],
  ] as const;
  return spots.map(([x, z]) =>
    part('cone', color, [0.32, height, 0.32], [x, height / 2, z], { glow: 0.4 }),
  );
}

function veins(color: string): Part[] {
  return [
    part('box', color, [2.2, 0.03, 0.06], [2.05, 0, 0]),
    ...[1.8, 2.3, 2.75].flatMap((x) =>
      [-1, 1].map((side) =>
        part('box', color, [x * 0.2, 0.03, 0.04], [x, 0, side * x * 0.07], {
          turn: [0, -side * 0.8, 0],
        }),
      ),
    ),
  ];
}

export type Piece = Exclude<Slice, 'gap'> | 'blossom' | 'stone' | 'fangs' | 'fence';

export function modelsOf({ leaf, flower }: Wood): Record<Piece, BufferGeometry> {
  return {
    leaf: wedge(leaf, veins(darken(leaf, 0.18))),
    blossom: wedge(lighten(leaf, 0.16), [
      ...veins(darken(leaf, 0.1)),
      part('pebble', flower, [0.26, 0.14, 0.26], [3.05, 0.05, 0.45], { glow: 0.6 }),
    ]),
    stone: wedge('#a9b0c2', [
      part('rock', '#8d95ab', [0.6, 0.1, 0.5], [2.8, 0, 0.25]),
      part('rock', '#c5cbdb', [0.5, 0.1, 0.4], [1.9, 0, -0.1]),
    ]),
    thorn: wedge(THORN, spikes('#ff4868', 0.55)),
    brittle: wedge(
      '#6e4a2c',
      range(6).map((twig) =>
        part(
          'post',
          twig % 2 ? '#e6c592' : '#cfa468',
          [0.22, 0.6 + twig * 0.19, 0.22],
          [1.3 + twig * 0.36, 0.03, 0],
          { turn: [TAU / 4, 0, 0.15 * ((twig % 3) - 1)] },
        ),
      ),
    ),
    snapper: wedge('#6b3bb8', spikes('#2a1450', 0.05)),
    fangs: model(spikes('#fff3ff', 0.7)),
    toadstool: wedge(leaf, [
      part('drum', '#fff3dc', [0.4, 0.3, 0.4], [PERCH_METRES, 0.1, 0]),
      part('dome', '#2f9bff', [1.15, 0.7, 1.15], [PERCH_METRES, 0.2, 0], { glow: 0.4 }),
      ...range(5).map((dot) => {
        const { x, y: z } = vec.fromAngle((dot * TAU) / 5, 0.33);
        return part('pebble', '#ffffff', [0.2, 0.1, 0.2], [PERCH_METRES + x, 0.46, z], {
          glow: 0.7,
        });
      }),
    ]),
    moonflower: wedge('#f4ecff', [
      ...range(6).map((petal) => {
        const angle = (petal * TAU) / 6;
        const { x, y: z } = vec.fromAngle(angle, 0.32);
        return part('pebble', '#ffb8ec', [0.5, 0.12, 0.28], [2.6 + x, 0.03, z], {
          turn: [0, -angle, 0],
          glow: 0.7,
        });
      }),
      part('pebble', '#ffe14d', [0.3, 0.2, 0.3], [2.6, 0.06, 0], { glow: 0.9 }),
    ]),
    fence: model([
      ...[1.3, 1.9, 2.5, 3.1].flatMap((x) => [
        part('box', '#fffaf0', [0.34, 1.6, 0.14], [x, 0.8, 0], { glow: 0.3 }),
        part('pyramid', '#fffaf0', [0.34, 0.3, 0.14], [x, 1.75, 0], { glow: 0.3 }),
      ]),
      ...[0.45, 1.2].map((y) => part('box', '#d9b98c', [2.3, 0.16, 0.2], [2.1, y, 0])),
    ]),
  };
}

export function nestOf({ leaf, flower }: Wood): Part[] {
  const ring = (count: number, radius: number): { x: number; z: number; angle: number }[] =>
    range(count).map((index) => {
      const angle = (index * TAU) / count;
      return { x: radius * Math.cos(angle), z: radius * Math.sin(angle), angle };
    });
  return [
    part('drum', darken(leaf, 0.2), [13, 1, 13], [0, -1.1, 0]),
    part('drum', '#f0cd78', [7.6, 0.6, 7.6], [0, -0.3, 0]),
    ...ring(34, 3.9).map(({ x, z, angle }, index) =>
      part(
        'pebble',
        index % 2 ? '#c98f45' : '#a86f34',
        [0.5, 0.45, 2.2],
        [x, (index % 3) * 0.14 - 0.2, z],
        { turn: [0, 0.25 - angle, 0] },
      ),
    ),
    ...ring(16, 5.5).map(({ x, z }) => part('pebble', flower, 0.4, [x, -0.45, z], { glow: 0.6 })),
  ];
}
