/** Seen from above and facing right, on squares of 50. */
import { at, PI, range, TAU } from '@playloft/engine/rules';
import {
  box,
  disc,
  divide,
  inset,
  lighten,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  type Rect,
  rect,
  rectAround,
  scatter,
  shadow,
  shape,
  xy,
} from '@playloft/engine/stage';
import { drawHills, sprinkle } from '../../kits/arcade/view/scenery';
import { INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { EXIT_ROW, SIZE } from '../state';

export const SQUARE = 50;
const FLAVOURS: Record<string, string> = {
  strawberry: '#ff8fbf',
  mint: '#7fe8c0',
  lemon: '#ffe66b',
};
const PAINTS = ['#3f8fff', '#ff9a2a', '#9a6aff', '#2fc070', '#f0483a', '#20b8c8'];
const GLASS = '#bfe8ff';

function drawBody(pen: Pen, half: number, paint: string): void {
  box(pen, rect(2 - half, -17, 2 * half, 40), 12, '#1a123050');
  for (const x of [16 - half, half - 20]) box(pen, rectAround(xy(x, 0), 16, 45), 4, '#2a2640');
  box(pen, rect(-half, -20, 2 * half, 40), [9, 14, 14, 9], lit(pen, paint, 40, 1.6));
  for (const y of [-12, 12]) oval(pen, xy(half - 4, y), 2.6, 4.5, '#fff7b0');
  placed(pen, { x: half - 30 }, () =>
    shape(pen, 'M0-14l11-3q6 17 0 34L0 14z', outlined(GLASS, 1.2)),
  );
}

export function drawCar(pen: Pen, length: number, number: number): void {
  const paint = at(PAINTS, number % PAINTS.length);
  if (length === 1) {
    box(pen, rectAround(ORIGIN, 34), 6, outlined('#e8601a', 1.4));
    return [
      [13, '#ff8a2a'],
      [9, '#ffffff'],
      [5, '#ff8a2a'],
    ].forEach(([radius, color]) => disc(pen, ORIGIN, Number(radius), String(color)));
  }
  drawBody(pen, (length * SQUARE) / 2 - 4, paint);
  if (length === 3) {
    box(pen, rect(-69, -19, 104, 38), 5, lit(pen, '#f4f0e8', 60, 1.4));
    return line(pen, [xy(-58, 0), xy(24, 0)], paint, 9);
  }
  shape(pen, 'M-24-13l-9-2q-4 15 0 30l9-2z', outlined(GLASS, 1.2));
  box(pen, rect(-23, -14, 38, 28), 4, lighten(paint, 0.25));
  if (number % 3 === 0) oval(pen, xy(-4, 0), 30, 6, outlined('#fff3cf', 1.2));
}

export function drawCornet(pen: Pen, look: string): void {
  shape(pen, 'M-10-2L0 24 10-2z', lit(pen, '#e8b060', 14, 1.3));
  shape(pen, 'M-6 2l9 9M2-1l4 5M6 2l-9 10', { stroke: '#a8702f', width: 1 });
  shape(
    pen,
    'M-12 0q-4-6 1-9q0-11 11-11t11 11q5 3 1 9q-4 3-8 0q-4 3-8 0q-4 3-8 0z',
    lit(pen, FLAVOURS[look] ?? '#ff8fbf', 14, 1.3, xy(0, -9)),
  );
  disc(pen, xy(0, -21), 3.4, outlined('#e8203f', 1));
  mirrored(pen, () => disc(pen, xy(4.5, -9), 1.4, INK));
  shape(pen, 'M-3-6q3 3 6 0', { stroke: INK, width: 1.1 });
}

export function drawVan(pen: Pen, look: string): void {
  drawBody(pen, SQUARE - 4, FLAVOURS[look] ?? '#ff8fbf');
  box(pen, rect(-44, -18, 58, 36), 7, outlined('#ffffff', 1.2));
  for (const y of [-17, 17]) line(pen, [xy(-38, y), xy(10, y)], '#f0487a', 5, [0.1, 8]);
  placed(pen, { x: -16, angle: PI / 2, scale: 1.1 }, () => drawCornet(pen, look));
}

export function drawLookPortrait(pen: Pen, value: string): void {
  placed(pen, { scale: 1.9 }, () => drawCornet(pen, value));
}

export function drawSeaside(pen: Pen, area: Rect): void {
  box(pen, area, 0, '#f7dfa0');
  sprinkle(area, 160, (spot) => disc(pen, spot, 1.2, '#c9a05a70'));
  placed(pen, { y: area.y + 84, scale: xy(1, -1) }, () => {
    drawHills(pen, { ...area, y: 0, height: 90 }, '#ffffff', 16, 4);
    drawHills(pen, { ...area, y: 7, height: 90 }, '#38bce8', 16, 4);
  });
  scatter({ ...area, y: area.y + 110 }, 12).forEach((spot, index) =>
    placed(pen, { ...spot, angle: index }, () => {
      shadow(pen, xy(4, 4), 26, 26, 0.25);
      for (const panel of range(8))
        placed(pen, { angle: (panel * TAU) / 8 }, () =>
          shape(pen, 'M0 0L22-9V9z', panel % 2 ? '#ffffff' : at(PAINTS, index % PAINTS.length)),
        );
    }),
  );
}

/** On squares from the origin, with its road out to the right. */
export function drawCarPark(pen: Pen): void {
  const side = SIZE * SQUARE;
  box(pen, rect(-7, -7, side + 14, side + 14), 12, {
    fill: '#6a6c88',
    stroke: '#e8e4f0',
    width: 6,
  });
  box(pen, rect(side, EXIT_ROW * SQUARE, 900, SQUARE), 0, '#6a6c88');
  for (const square of divide(rect(0, 0, side, side), SIZE, SIZE, 0))
    box(pen, inset(square, 2), 5, '#ffffff14');
  for (const arrow of range(8))
    placed(pen, { x: side - 30 + 36 * arrow, y: (EXIT_ROW + 0.5) * SQUARE }, () =>
      shape(pen, 'M-5-11L6 0-5 11', { stroke: '#ffe14d', width: 4 }),
    );
}
