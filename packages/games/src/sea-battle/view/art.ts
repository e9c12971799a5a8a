/** A lagoon from above, and sailing ships. A square of sea is 40 units. */
import { at, range, type Vec, vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  darken,
  disc,
  fade,
  glow,
  type Grid,
  inset,
  line,
  linear,
  ORIGIN,
  oval,
  type Pen,
  placed,
  radial,
  type Rect,
  rect,
  shape,
  shifted,
  xy,
} from '@playloft/engine/stage';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { lit, outlined } from '../../kits/arcade/view/toon';
import { CELLS, SIZE } from '../fleet';

export const SQUARE = 40;
export const FLAGS = ['#f0403a', '#8a5cf0'] as const;
const TIMBER = '#a8622d';

/** It lies along x from its stern's square, with the bow to the right. */
export function drawShip(pen: Pen, length: number, side: number): void {
  const end = SQUARE * (length - 1);
  const hull = (beam: number): string =>
    `M-${beam + 2} ${-beam * 0.7}Q-8-${beam} 10-${beam}H${end - 16}Q${end + 8}-${beam} ${end + beam + 4} 0Q${end + 8} ${beam} ${end - 16} ${beam}H10Q-8 ${beam}-${beam + 2} ${beam * 0.7}z`;
  shape(pen, hull(15), { stroke: '#ffffff70', width: 5 });
  for (const gun of range(length))
    box(pen, rect(SQUARE * gun * 0.9 + 2, -18.5, 5, 37), 2, '#2b2d3d');
  shape(pen, hull(15), outlined(TIMBER, 1.5));
  shape(pen, hull(11), '#e8bd7c');
  for (const y of [-5.5, 0, 5.5]) line(pen, [xy(-10, y), xy(end + 4, y)], '#b98545', 0.7);
  box(pen, rect(-14, -9, 13, 18), 3, outlined(at(FLAGS, side), 1));
  for (const mast of range(length - 1)) {
    placed(pen, { x: SQUARE * (mast + 0.55) }, () => {
      shape(pen, 'M3-15q20 19 0 38z', '#3a1c0830');
      shape(pen, 'M0-19q24 19 0 38q5-19 0-38z', lit(pen, '#fff8e6', 40, 1));
      shape(pen, 'M2.4-5.5h8.6q2 5.5 0 11h-8.6z', at(FLAGS, side));
      line(pen, [xy(0, -19), xy(0, 19)], darken(TIMBER, 0.4), 2.2);
      disc(pen, ORIGIN, 3.4, outlined(TIMBER, 1));
    });
  }
}

export function drawFire(pen: Pen, timeMs: number): void {
  glow(pen, ORIGIN, 24, '#ff8a2b', 0.8);
  disc(pen, xy(0, 4), 10, '#2a1410');
  ['#ff4a1f', '#ffb02e', '#fff3b0'].forEach((color, layer) => {
    const size = 1.05 - 0.3 * layer;
    placed(
      pen,
      { y: 11, scale: xy(size, size * (1 + 0.12 * Math.sin(timeMs / 140 + layer))) },
      () =>
        shape(
          pen,
          'M1-28c1 9 11 13 11 21a12 8 0 0 1-24 0c0-5 3-7 5-11 1 2 2 3 3 3 0-5 1-9 5-13z',
          color,
        ),
    );
  });
}

export function drawFoam(pen: Pen): void {
  disc(pen, ORIGIN, 12, { fill: '#0b5a8a50', stroke: '#ffffff90', width: 2 });
  disc(pen, ORIGIN, 5, '#ffffffd0');
}

export function drawSight(pen: Pen, color: string): void {
  disc(pen, ORIGIN, 12, { stroke: color, width: 3.5 });
  shape(pen, 'M0-19v12M0 19v-12M-19 0h12M19 0h-12', { stroke: color, width: 3.5 });
}

export function drawIsland(pen: Pen): void {
  glow(pen, ORIGIN, 78, '#8ff0e0', 0.8);
  oval(pen, ORIGIN, 44, 32, { fill: '#f7e0a3', stroke: '#ffffffb0', width: 4 });
  for (const palm of [xy(-14, -4), xy(15, 5)])
    for (const frond of range(7))
      placed(pen, { ...palm, angle: frond * 0.9 + palm.x }, () =>
        shape(pen, 'M0 0q12-9 24 2q-13-1-24-2z', outlined(frond % 2 ? '#35b04f' : '#228a45', 0.7)),
      );
}

export function drawOcean(pen: Pen, area: Rect, islands: readonly Vec[]): void {
  box(
    pen,
    area,
    0,
    radial(pen, centreOf(area), Math.max(area.width, area.height) * 0.7, ['#127fb5', '#0b4f8a']),
  );
  sprinkle(area, Math.round((area.width * area.height) / 2600), (spot) =>
    placed(pen, spot, () =>
      shape(pen, 'M-9 0q4.5-5 9 0q4.5-5 9 0', { stroke: '#ffffff30', width: 1.4 }),
    ),
  );
  for (const spot of islands) placed(pen, spot, () => drawIsland(pen));
}

export function drawLagoon(pen: Pen, { area, cell, cellSize }: Grid, side: number): void {
  box(pen, shifted(inset(area, -4), 2, 5), 10, '#04203f60');
  box(
    pen,
    area,
    7,
    linear(pen, area, vec.add(area, xy(area.width, area.height)), ['#46d3dc', '#1b9fd6']),
  );
  for (const index of CELLS)
    if ((index + Math.floor(index / SIZE)) % 2) box(pen, cell(index), 0, '#ffffff1c');
  sprinkle(inset(area, cellSize / 2), 34, (spot, roll) =>
    placed(pen, { ...spot, scale: cellSize / 34 }, () =>
      shape(pen, 'M-7 0q3.5-4 7 0q3.5-4 7 0', {
        stroke: fade('#ffffff', 0.15 + 0.2 * roll),
        width: 1.2,
      }),
    ),
  );
  box(pen, inset(area, -1), 8, { stroke: '#fff6e2', width: Math.max(3, cellSize / 7) });
  box(pen, inset(area, -1), 8, {
    stroke: at(FLAGS, side),
    width: Math.max(3, cellSize / 7),
    dash: [cellSize / 3, cellSize / 2],
  });
}
