/** Raked gravel, mossy rocks and fallen maple leaves, around a board of golden wood. */
import { at, range, type Vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  clipped,
  darken,
  disc,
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
  shadow,
  shape,
  shifted,
  xy,
} from '@playloft/engine/stage';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { lit, outlined } from '../../kits/arcade/view/toon';
import { drawWornPiece } from '../../kits/looks/view/worn';

export const STONES = ['#2b2d3d', '#f7f4ea'] as const;
const GRAVEL = '#d8d2c2';
const WOOD = '#e8b865';
const INK = '#4a2f12';
const MAPLE =
  'M-.6 16V5Q-6 9-12 6q4-4 8-4Q-11 0-13-7q7 0 10 5Q-5-9 0-16q5 7 3 14q3-5 10-5Q11 0 4 2q4 0 8 4Q6 9 .6 5v11z';
const AUTUMN = ['#d9402a', '#f07a2a', '#b8262e'];

/** Of radius 20: slate, or shell with its faint grain. */
export function drawStone(pen: Pen, side: number): void {
  const stops = side === 0 ? ['#767b94', '#2b2d3d', '#12121c'] : ['#ffffff', '#f2efe4', '#bdb9b0'];
  shadow(pen, xy(3, 4), 22, 22, 0.5);
  disc(pen, ORIGIN, 19.4, radial(pen, ORIGIN, 21, stops, xy(-7, -8)));
  if (drawWornPiece(pen, ORIGIN, 13, side === 0) || side === 0) return;
  for (const grain of [-8, -2, 4, 10])
    placed(pen, { x: grain, angle: 0.3 }, () =>
      shape(pen, 'M0-12q3 12 0 24', { stroke: '#b8b09a30', width: 1 }),
    );
}

export function drawLeaf(pen: Pen, kind: number): void {
  placed(pen, { x: 1.5, y: 2.5 }, () => shape(pen, MAPLE, '#3a2a1030'));
  shape(pen, MAPLE, outlined(at(AUTUMN, kind % AUTUMN.length), 0.6));
}

function drawRock(pen: Pen, kind: number): void {
  for (const ring of range(4).toReversed()) {
    disc(pen, ORIGIN, 34 + 8 * ring, { fill: GRAVEL, stroke: '#a8a18d', width: 2.4 });
    disc(pen, xy(0, 1.8), 34 + 8 * ring, { stroke: '#f2eee2', width: 1.3 });
  }
  placed(pen, { angle: kind * 2 }, () =>
    shape(pen, 'M-30 2q-2-22 22-26t34 14-6 34-36 2-14-24z', lit(pen, '#6f9a3f', 30, 1)),
  );
  shadow(pen, xy(6, 10), 24, 14);
  shape(
    pen,
    kind % 2 ? 'M-18 10l2-20 14-10 17 8 5 20-16 9z' : 'M-20 8l7-19 20-5 13 14-4 15-22 4z',
    lit(pen, '#8b8f9e', 22, 1.2),
  );
  shape(pen, 'M-12-8l10 6 14-8M-2-2v16', { stroke: '#ffffff40', width: 1.2 });
}

export function drawGarden(pen: Pen, area: Rect, rocks: readonly Vec[]): void {
  box(pen, area, 0, GRAVEL);
  for (let y = area.y; y < area.y + area.height + 8; y += 8) {
    const furrow = range(41).map((step) =>
      xy(area.x + (step * area.width) / 40, y + 3 * Math.sin((step * area.width) / 1800)),
    );
    line(pen, furrow, '#a8a18d', 2.4);
    placed(pen, { y: 1.8 }, () => line(pen, furrow, '#f2eee2', 1.3));
  }
  rocks.forEach((spot, index) => placed(pen, spot, () => drawRock(pen, index)));
  sprinkle(area, Math.round((area.width * area.height) / 13_000), (spot, roll) =>
    placed(pen, { ...spot, angle: roll * 20, scale: 0.7 + 0.4 * roll }, () =>
      drawLeaf(pen, Math.floor(roll * 9)),
    ),
  );
  box(
    pen,
    area,
    0,
    radial(pen, centreOf(area), Math.max(area.width, area.height) * 0.75, [
      '#ffd9a010',
      '#5a3a2a60',
    ]),
  );
}

export function drawGoban(pen: Pen, grid: Grid): void {
  const { area, centre, cellSize } = grid;
  const size = Math.round(area.width / cellSize);
  const top = inset(area, -3);
  box(pen, shifted(inset(top, -2), 5, 11), 10, '#3a2a1060');
  box(pen, shifted(top, 0, 6), 6, darken(WOOD, 0.4));
  box(
    pen,
    top,
    6,
    linear(pen, top, xy(top.x + top.width, top.y + top.height), ['#f7d58c', WOOD, '#d9a04f']),
  );
  clipped(pen, top, 6, () => {
    for (const grain of range(46)) {
      const x = top.x + (top.width * (grain + 0.4 * Math.sin(grain * grain))) / 45;
      line(
        pen,
        [xy(x, top.y), xy(x + 3 * Math.sin(grain), top.y + top.height)],
        '#a8681f20',
        0.6 + (grain % 3) * 0.5,
      );
    }
  });
  for (const step of range(size)) {
    const width = step % (size - 1) === 0 ? 1.8 : 1;
    line(pen, [centre(step), centre(step + size * (size - 1))], INK, width);
    line(pen, [centre(step * size), centre(step * size + size - 1)], INK, width);
  }
  const near = size > 9 ? 3 : 2;
  const stars = [near, size - 1 - near].flatMap((row) => [
    row * size + near,
    row * size + size - 1 - near,
  ]);
  for (const point of [...stars, (size * size - 1) / 2]) oval(pen, centre(point), 3, 3, INK);
}
