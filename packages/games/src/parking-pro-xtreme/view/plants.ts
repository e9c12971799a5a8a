/** Trees and flowers, each drawn around the origin in metres. */
import { range, type Rng, TAU, vec } from '@playloft/engine/rules';
import {
  darken,
  disc,
  lighten,
  ORIGIN,
  type Pen,
  placed,
  shape,
  star,
} from '@playloft/engine/stage';
import { PALETTE, type Theme } from './palette';

const FROND = 'M0 0Q.9-.75 2.1.1L1.6.05 1.5.3 1.1.12.9.36.55.12z';
const PETALS = ['#ff6b9a', '#ffffff', '#ffd23f', '#b388ff'];

function drawBroadleaf(pen: Pen, color: string, rng: Rng): void {
  const clumps = range(8).map((index) => vec.fromAngle((index * TAU) / 8, rng.range(0.85, 1.1)));
  disc(pen, { x: 0.55, y: 0.7 }, 1.65, PALETTE.shade);
  const layers = [
    { shift: 0, scale: 1, fill: darken(color, 0.32) },
    { shift: -0.14, scale: 0.88, fill: color },
    { shift: -0.42, scale: 0.5, fill: lighten(color, 0.22) },
  ];
  for (const { shift, scale, fill } of layers) {
    placed(pen, { x: shift, y: shift, scale }, () => {
      for (const clump of [ORIGIN, ...clumps]) disc(pen, clump, 0.72, fill);
    });
  }
  for (const clump of clumps)
    disc(pen, vec.scale(clump, rng.range(0.2, 1.1)), 0.1, lighten(color, 0.42));
}

function drawPalm(pen: Pen, color: string, rng: Rng): void {
  const turn = rng.range(0, TAU);
  const crown = (fillOf: (index: number) => string): void => {
    for (const index of range(8)) {
      placed(pen, { angle: turn + (index * TAU) / 8 }, () => shape(pen, FROND, fillOf(index)));
    }
  };
  placed(pen, { x: 0.6, y: 0.75 }, () => crown(() => PALETTE.shade));
  crown((index) => (index % 2 ? darken(color, 0.2) : color));
  placed(pen, { scale: 0.6, angle: 0.4 }, () => crown(() => lighten(color, 0.25)));
  for (const index of range(3)) disc(pen, vec.fromAngle(index * 2.1, 0.17), 0.17, '#8a5a2b');
}

function drawFir(pen: Pen, color: string): void {
  const boughs = { points: 9, waist: 0.7 };
  star(pen, { x: 0.5, y: 0.65 }, 1.8, PALETTE.shade, boughs);
  [1.8, 1.25, 0.7].forEach((radius, tier) => {
    placed(pen, { x: -0.08 * tier, y: -0.1 * tier, angle: tier * 0.35 }, () => {
      star(pen, ORIGIN, radius, darken(color, 0.2 - 0.1 * tier), boughs);
      star(pen, { x: -0.08, y: -0.08 }, radius * 0.68, tier === 2 ? '#ffffff' : '#d9ecf7', boughs);
    });
  });
}

export function drawTree(pen: Pen, { tree, leaves }: Theme, rng: Rng): void {
  const draw = { broad: drawBroadleaf, palm: drawPalm, fir: drawFir }[tree];
  placed(pen, { scale: rng.range(0.9, 1.1) }, () => draw(pen, rng.pick(leaves), rng));
}

export function drawFlowers(pen: Pen, rng: Rng): void {
  const spots = range(7).map((index) => vec.fromAngle(index * 2.4, 0.28 * Math.sqrt(index)));
  const petal = rng.pick(PETALS);
  disc(pen, { x: 0.18, y: 0.22 }, 0.95, PALETTE.shade);
  for (const spot of spots) disc(pen, spot, 0.42, '#2f8a4b');
  for (const spot of spots) {
    star(pen, spot, 0.17, { fill: petal, stroke: petal, width: 0.1 });
    disc(pen, spot, 0.07, '#f79d1e');
  }
}
