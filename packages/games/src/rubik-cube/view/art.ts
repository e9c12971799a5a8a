/** The cube, cubie by cubie from back to front, in a pastel sky. */
import { at, createRng, range, type Vec, vec } from '@playloft/engine/rules';
import {
  box,
  darken,
  downward,
  fade,
  finish,
  glow,
  inset,
  lighten,
  oval,
  type Paint,
  type Pen,
  polygon,
  shape,
  type Size,
  wholeOf,
} from '@playloft/engine/stage';
import { dot, geometryOf, layerOf, NORMALS, type Triple } from '../cube';
import { axisOf, cross, type Eye, facing, plus, project, rotated, seen } from './space';

export const PALETTE = {
  zenith: '#7c6cf0',
  dawn: '#ff8fa3',
  horizon: '#ffd9a0',
  plastic: '#211a38',
};

/** In the order of the faces. Each colour has a symbol, drawn in a square from -10 to 10. */
export const STICKERS = [
  { color: '#f5323f', symbol: 'M0 4C-7-1-3-6 0-2.5C3-6 7-1 0 4z' },
  { color: '#ff8c1a', symbol: 'M-3-3h6v6h-6z' },
  { color: '#ffffff', symbol: 'M-3.4 0a3.4 3.4 0 1 0 6.8 0a3.4 3.4 0 1 0-6.8 0' },
  { color: '#ffdf2b', symbol: 'M0-4.6L1.3-1.3 4.6 0 1.3 1.3 0 4.6-1.3 1.3-4.6 0-1.3-1.3z' },
  { color: '#19c864', symbol: 'M0-4L4 3H-4z' },
  { color: '#1f7dff', symbol: 'M-1.3-4h2.6v2.7H4v2.6H1.3V4h-2.6V1.3H-4v-2.6h2.7z' },
];

const LIGHT: Triple = [-0.4, 0.66, 0.64];

/** A layer that is part of the way round. */
export interface Twist {
  axis: number;
  layer: number;
  angle: number;
}

export function drawSky(pen: Pen, size: Size): void {
  const { width, height } = size;
  const sky = inset(wholeOf(size), -10);
  const rng = createRng(8);
  box(pen, sky, 0, downward(pen, sky, [PALETTE.zenith, [0.62, PALETTE.dawn], PALETTE.horizon]));
  glow(pen, { x: width / 2, y: height * 0.48 }, Math.min(width, height) * 0.75, '#ffffff', 0.5);
  for (const _ of range(Math.round((width * height) / 14_000))) {
    const centre = { x: rng.range(0, width), y: rng.range(0, height * 0.8) };
    const [radius, lean] = [rng.range(6, 17), rng.range(0, 2)];
    const corner = (step: number): Vec =>
      vec.add(centre, vec.fromAngle(lean + (step * Math.PI) / 3, radius));
    for (const face of range(3))
      polygon(
        pen,
        [centre, corner(2 * face), corner(2 * face + 1), corner(2 * face + 2)],
        fade('#ffffff', 0.08 + 0.08 * face),
      );
  }
  for (const [rise, tint] of [
    [0.05, '#ffe4d6'],
    [-0.01, '#fff6ec'],
  ] as const) {
    for (let x = -20; x < width + 50; x += rng.range(35, 65))
      oval(pen, { x, y: height * (1 - rise) + 14 }, rng.range(40, 62), rng.range(30, 52), tint);
  }
}

/** The corners of a square of half-width `reach` about `centre`, on the stage. */
export function cornersOf(
  eye: Eye,
  centre: Triple,
  across: Triple,
  up: Triple,
  reach: number,
): Vec[] {
  return [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map(([a = 0, b = 0]) => project(eye, plus(plus(centre, across, a * reach), up, b * reach)));
}

export function tangentsOf(normal: Triple): [Triple, Triple] {
  const across: Triple = [Math.abs(normal[1] + normal[2]), 0, Math.abs(normal[0])];
  return [across, cross(normal, across)];
}

function roundedQuad(pen: Pen, corners: Vec[], rounding: number, paint: Paint): void {
  pen.beginPath();
  corners.forEach((corner, index) => {
    const from = vec.mix(corner, at(corners, (index + 3) % 4), rounding);
    const to = vec.mix(corner, at(corners, (index + 1) % 4), rounding);
    pen.lineTo(from.x, from.y);
    pen.quadraticCurveTo(corner.x, corner.y, to.x, to.y);
  });
  pen.closePath();
  finish(pen, paint);
}

function drawSticker(pen: Pen, corners: Vec[], colorIndex: number, light: number): void {
  const { color, symbol } = at(STICKERS, colorIndex);
  const lit = darken(color, 0.24 * (1 - light));
  const [a, b, c, d] = [at(corners, 0), at(corners, 1), at(corners, 2), at(corners, 3)];
  const centre = vec.mix(a, c, 0.5);
  const [across, up] = [
    vec.scale(vec.subtract(b, a), 1 / 20),
    vec.scale(vec.subtract(a, d), 1 / 20),
  ];
  const top = Math.min(a.y, b.y, c.y, d.y);
  const sheen = downward(pen, { x: 0, y: top, width: 1, height: 2 * (centre.y - top) }, [
    lighten(lit, 0.3),
    [0.45, lit],
    darken(lit, 0.07),
  ]);
  roundedQuad(pen, corners, 0.22, sheen);
  pen.save();
  pen.transform(across.x, across.y, up.x, up.y, centre.x, centre.y);
  shape(pen, symbol, fade(darken(color, 0.6), 0.24));
  pen.restore();
}

export function drawCube(pen: Pen, eye: Eye, colors: readonly number[], twist?: Twist): void {
  const { size, cubies, stickers } = geometryOf(eye.size);
  const axis = twist?.axis ?? 1;
  // Whole layers go back to front: each is convex, so its own faces never overlap.
  const distanceOf = (layer: number): number =>
    Math.abs(facing(eye, plus([0, 0, 0], axisOf(axis), 2 * layer - size + 1), axisOf(axis)));
  for (const layer of range(size).toSorted((one, other) => distanceOf(other) - distanceOf(one))) {
    const turn = (point: Triple): Triple =>
      layer === twist?.layer ? rotated(point, axisOf(axis), twist.angle) : point;
    for (const cubie of cubies.filter((centre) => layerOf(size, centre, axis) === layer)) {
      for (const normal of NORMALS) {
        const outside = dot(cubie, normal) === size - 1;
        const exposed = outside || (twist !== undefined && at(normal, axis) !== 0);
        const centre = turn(plus(cubie, normal));
        if (!exposed || facing(eye, centre, turn(normal)) <= 0) continue;
        const [across, up] = tangentsOf(normal);
        const light = Math.max(0, dot(seen(eye.orientation, turn(normal)), LIGHT));
        const plastic = lighten(PALETTE.plastic, outside ? 0.1 * light : 0);
        polygon(pen, cornersOf(eye, centre, turn(across), turn(up), 0.98), {
          fill: plastic,
          stroke: plastic,
          width: eye.zoom * 0.1,
        });
        const sticker = outside
          ? stickers.findIndex((one) => one.cubie === cubie && one.normal === normal)
          : -1;
        if (sticker >= 0)
          drawSticker(
            pen,
            cornersOf(eye, centre, turn(across), turn(up), 0.87),
            at(colors, sticker),
            light,
          );
      }
    }
  }
}
