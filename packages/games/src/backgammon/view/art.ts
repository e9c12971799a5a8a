/** An inlaid box, open on a carpet. */
import { at, range, type Vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  darken,
  disc,
  inset,
  linear,
  ORIGIN,
  type Pen,
  placed,
  polygon,
  radial,
  type Rect,
  rectAround,
  shadow,
  shape,
  shifted,
  star,
  xy,
} from '@playloft/engine/stage';
import { lit } from '../../kits/arcade/view/toon';
import { drawWornCloth, drawWornPiece } from '../../kits/looks/view/worn';
import { BAR } from '../men';
import { type Layout, OFF } from './layout';

export const MEN_COLORS = ['#fff4dc', '#3a2440'] as const;
const WALNUT = '#5a2f1c';
const PEARL = '#f3ead6';
const TILE = 64;

/** Of radius 20. */
export function drawMan(pen: Pen, side: number): void {
  const color = at(MEN_COLORS, side);
  shadow(pen, xy(1.5, 3), 22, 22, 0.5);
  disc(pen, ORIGIN, 19.3, lit(pen, color, 24, 1.2));
  if (drawWornPiece(pen, ORIGIN, 15, side === 0)) return;
  disc(pen, ORIGIN, 14, { stroke: side === 0 ? '#c9a86a' : '#8a6aa0', width: 1.5 });
  star(pen, ORIGIN, 9, side === 0 ? '#d9b56a' : '#e8b84f', {
    points: side === 0 ? 4 : 8,
    waist: 0.5,
  });
}

export function drawManOnEdge(pen: Pen, spot: Vec, side: number, width: number): void {
  box(pen, rectAround(spot, width, 7), 2.5, {
    fill: at(MEN_COLORS, side),
    stroke: side === 0 ? '#a88a52' : '#a98ac0',
    width: 0.9,
  });
}

export function drawCarpet(pen: Pen, area: Rect): void {
  if (drawWornCloth(pen, area, 120)) return;
  box(pen, area, 0, '#8f2d3c');
  for (const row of range(Math.ceil(area.height / TILE) + 1)) {
    for (const column of range(Math.ceil(area.width / TILE) + 1)) {
      placed(pen, { x: area.x + TILE * column, y: area.y + TILE * row }, () => {
        shape(pen, 'M0-28l8 12h8v8l12 8-12 8v8h-8l-8 12-8-12h-8v-8l-12-8 12-8v-8h8z', {
          fill: (row + column) % 2 ? '#23305e' : '#b8482f',
          stroke: '#e8b84f',
          width: 1.4,
        });
        star(pen, ORIGIN, 10, '#f3dcae', { points: 8, waist: 0.55 });
        star(pen, xy(TILE / 2, TILE / 2), 9, '#1f7a72', { points: 4, waist: 0.5 });
      });
    }
  }
  box(
    pen,
    area,
    0,
    radial(pen, centreOf(area), Math.max(area.width, area.height) * 0.7, [
      '#1a061050',
      '#1a0610b0',
    ]),
  );
}

export function drawRosette(pen: Pen, centre: Vec, radius: number): void {
  [WALNUT, PEARL, '#1f8a80', '#e8b84f'].forEach((color, ring) =>
    placed(pen, { ...centre, angle: (ring * Math.PI) / 8 }, () =>
      star(pen, ORIGIN, radius * (1 - 0.22 * ring), color, { points: 8, waist: 0.76 }),
    ),
  );
}

export function drawPoint(pen: Pen, area: Rect, isLow: boolean, isDark: boolean): void {
  const base = area.y + (isLow ? area.height : 0);
  const tip = xy(centreOf(area).x, base + (isLow ? -0.8 : 0.8) * area.height);
  const color = isDark ? '#1f8a80' : '#c9552f';
  const fill = linear(pen, xy(tip.x, base), tip, [darken(color, 0.18), color]);
  polygon(pen, [xy(area.x + 1, base), tip, xy(area.x + area.width - 1, base)], {
    fill,
    stroke: PEARL,
    width: 1,
  });
  star(pen, tip, 3.4, PEARL, { points: 4, waist: 0.55 });
}

export function drawBox(pen: Pen, { frame, halves, place }: Layout): void {
  box(pen, shifted(frame, 3, 7), 10, '#10030880');
  box(
    pen,
    frame,
    8,
    linear(pen, frame, xy(frame.x + frame.width, frame.y + frame.height), ['#7d4526', WALNUT]),
  );
  box(pen, inset(frame, 2.5), 6, { stroke: PEARL, width: 2, dash: [0.1, 5] });
  for (const half of halves) {
    box(pen, half, 2, radial(pen, centreOf(half), half.height * 0.6, ['#e9c48a', '#cf9c5c']));
    placed(pen, { opacity: 0.4 }, () => drawRosette(pen, centreOf(half), half.height * 0.085));
  }
  for (const point of range(BAR)) drawPoint(pen, place(true, point), point < 12, point % 2 === 0);
  for (const isNear of [true, false]) {
    box(pen, inset(place(isNear, OFF), 1), 4, '#2e160c');
    box(pen, rectAround(centreOf(place(isNear, BAR)), 7, 30), 2, '#d9a83f');
  }
}
