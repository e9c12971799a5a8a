/** The sea, the island and what stands on it. */
import { at, range, TAU, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  type Camera,
  centreOf,
  createCamera,
  darken,
  disc,
  finish,
  formatScore,
  inset,
  lighten,
  oval,
  type Paint,
  type Pen,
  placed,
  polygon,
  radial,
  type Rect,
  rect,
  shadow,
  shape,
  text,
  xy,
} from '@playloft/engine/stage';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { INK } from '../../kits/arcade/view/toon';
import { fitField } from '../../kits/arcade/view/turned-field';
import { cellsBeside, placeOf, ROW_PITCH } from '../island';
import type { Land } from '../state';
import { CREWS } from './crews';

const HEX = 30;
const CORNERS = range(6).map((corner) =>
  vec.fromAngle(((corner - 0.5) * TAU) / 6, (0.5 * HEX) / ROW_PITCH + 0.3),
);

export function spotOf(cell: number): Vec {
  return vec.scale(placeOf(cell), HEX);
}

/** Fills the room with the island, turned on end if the room is tall. */
export function cameraOver(lands: readonly Land[], room: Rect): Camera {
  const spots = lands.flatMap(({ cells }) => cells.map(spotOf));
  const [xs, ys] = [spots.map(({ x }) => x), spots.map(({ y }) => y)];
  const bounds = inset(
    rect(
      Math.min(...xs),
      Math.min(...ys),
      Math.max(...xs) - Math.min(...xs),
      Math.max(...ys) - Math.min(...ys),
    ),
    -0.8 * HEX,
  );
  const { zoom, angle } = fitField(room, bounds);
  return createCamera({
    focus: centreOf(bounds),
    at: centreOf(room),
    zoom: Math.min(zoom, 1.1),
    angle,
  });
}

export function drawSeaAndShore(
  pen: Pen,
  area: Rect,
  camera: Camera,
  lands: readonly Land[],
): void {
  const spots = lands.flatMap(({ cells }) => cells.map(spotOf));
  box(
    pen,
    area,
    0,
    radial(pen, centreOf(area), Math.max(area.width, area.height) * 0.7, ['#35c0e0', '#1470b0']),
  );
  sprinkle(area, 46, (spot) =>
    placed(pen, spot, () =>
      shape(pen, 'M-10 0q5-5 10 0t10 0', { stroke: '#ffffff50', width: 1.6 }),
    ),
  );
  camera.look(pen, () => {
    for (const [radius, color] of [
      [36, '#5fd6e8'],
      [26, '#e8fbff'],
      [23, '#f3dc9e'],
    ] as const)
      for (const spot of spots) disc(pen, spot, radius, color);
  });
}

export function traceCoast(pen: Pen, { cells }: Land, paint: Paint): void {
  pen.beginPath();
  for (const cell of cells) {
    cellsBeside(cell).forEach((next, side) => {
      if (next !== undefined && cells.includes(next)) return;
      const [from, to] = [
        vec.add(spotOf(cell), at(CORNERS, side)),
        vec.add(spotOf(cell), at(CORNERS, (side + 1) % 6)),
      ];
      pen.moveTo(from.x, from.y);
      pen.lineTo(to.x, to.y);
    });
  }
  finish(pen, paint);
}

export function drawLand(pen: Pen, land: Land, light: number): void {
  const { color, emblem } = at(CREWS, land.owner);
  land.cells.forEach((cell, index) =>
    placed(pen, spotOf(cell), () => {
      polygon(pen, CORNERS, lighten(color, 0.34 + light + 0.05 * (cell % 3)));
      if (index > 0 && index % 2 === 0) shape(pen, emblem, { stroke: color, width: 2 });
    }),
  );
}

function drawCube(pen: Pen, color: string): void {
  shape(pen, 'M0-13L10-8V3L0 8L-10 3V-8z', { fill: darken(color, 0.3), stroke: INK, width: 1.4 });
  shape(pen, 'M0-3V7.4L-9.4 2.6V-7.6z', color);
  shape(pen, 'M0-12.4L9.4-8L0-3L-9.4-8z', lighten(color, 0.65));
  shape(pen, 'M-7-3h.1M-3 3h.1M5 0h.1', { stroke: '#ffffff', width: 2.6 });
  oval(pen, xy(0, -8), 2.4, 1.3, INK);
}

/** In two piles of up to four, standing on the origin. */
export function drawStack(pen: Pen, dice: number, color: string): void {
  shadow(pen, xy(4, 6), 20, 9, 0.5);
  for (const die of range(dice).toSorted((a, b) => Number(a < 4) - Number(b < 4)))
    placed(
      pen,
      { x: dice > 4 ? (die < 4 ? 6 : -7) : 0, y: (die < 4 ? 2 : -4) - 9 * (die % 4) },
      () => drawCube(pen, color),
    );
  disc(pen, xy(15, 8), 8, INK);
  text(pen, formatScore(dice), xy(15, 8.5), { size: 13, weight: 700 });
}
