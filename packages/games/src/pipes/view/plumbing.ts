/** A tile is 50 units across, round the origin. */
import { range, TAU, vec } from '@playloft/engine/rules';
import {
  box,
  disc,
  downward,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  polygon,
  type Rect,
  rect,
  rectAround,
  scatter,
  shape,
  sphere,
  xy,
} from '@playloft/engine/stage';
import { drawCloud, drawTree, sprinkle } from '../../kits/arcade/view/scenery';
import { drawLimb, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { drawWash } from '../../kits/sports/view/horizons';
import { opens } from '../tiling';

export const TILE = 50;
const PETALS: Record<string, string> = {
  pinks: '#ff6fae',
  marigolds: '#ffa81f',
  violets: '#a87cff',
};

function drawSlate(pen: Pen, sides: number, color: string): void {
  const paint = outlined(color, 0.8);
  if (sides === 4) return box(pen, rectAround(ORIGIN, TILE - 3), 6, paint);
  polygon(
    pen,
    range(6).map((corner) => vec.fromAngle(((corner + 0.5) * TAU) / 6, 27)),
    paint,
  );
}

export function drawTile(pen: Pen, sides: number, isBolted: boolean): void {
  drawSlate(pen, sides, isBolted ? '#a8a4b8' : '#d9ad72');
}

/** Her note that a tile is right. */
export function drawPegs(pen: Pen, sides: number): void {
  drawSlate(pen, sides, '#7fae52');
  for (const corner of range(sides))
    disc(
      pen,
      vec.fromAngle(((corner + 0.5) * TAU) / sides, sides === 4 ? 24 : 21),
      3,
      outlined('#fff3cf', 1),
    );
}

export function drawPipe(pen: Pen, pipe: number, sides: number, isWet: boolean): void {
  const ends = range(sides)
    .filter((side) => opens(pipe, side))
    .map((side) => (side * TAU) / sides);
  for (const [color, width] of [
    ['#3f3550', 15],
    ['#e6e2f0', 12],
    [isWet ? '#2fb8ff' : '#8f88a8', 7],
  ] as const)
    for (const angle of ends) line(pen, [ORIGIN, vec.fromAngle(angle, 18)], color, width);
  for (const angle of ends)
    placed(pen, { angle }, () =>
      box(pen, rect(20, -8.5, 5, 17), 1.5, outlined(isWet ? '#8fe0ff' : '#d8a04a', 1)),
    );
}

/** `bloom` runs from 0, a dry seedling, to 1. */
export function drawBed(pen: Pen, look: string, bloom: number): void {
  disc(pen, ORIGIN, 13, outlined('#6b4226', 1.4));
  shape(pen, 'M0 5V-1M0 0q-8 0-7-6q6-1 7 6q1-7 7-6q1 6-7 6', outlined('#b8c86a', 1));
  if (bloom < 0.05) return;
  placed(pen, { scale: bloom }, () => {
    for (const petal of range(6))
      disc(pen, vec.fromAngle((petal * TAU) / 6, 9.5), 6.6, outlined(PETALS[look] ?? '#ff6fae', 1));
    disc(pen, ORIGIN, 6, outlined('#fff08a', 1));
  });
}

export function drawWell(pen: Pen): void {
  disc(pen, ORIGIN, 17, outlined('#c8c4d8', 1.5));
  disc(pen, ORIGIN, 14.5, { stroke: '#7f7a98', width: 4, dash: [0.1, 9] });
  sphere(pen, ORIGIN, 11, '#2fb8ff');
}

export function drawLookPortrait(pen: Pen, value: string): void {
  placed(pen, { scale: 2.6 }, () => drawBed(pen, value, 1));
}

/** He stands on the origin, and waves his spanner by `cheer`. */
export function drawGnome(pen: Pen, cheer: number): void {
  mirrored(pen, () => oval(pen, xy(10, -3), 10, 5, outlined('#6b4226', 1.4)));
  shape(pen, 'M-21-6q-3-34 21-34t21 34z', lit(pen, '#3f7fe0', 24, 1.6, xy(0, -22)));
  placed(pen, { x: 18, y: -28, angle: -0.3 - cheer }, () => {
    drawLimb(pen, [ORIGIN, xy(13, 0)], '#3f7fe0', 8);
    shape(pen, 'M14 10V-14q-9-8-2-17v9h9v-9q7 9-2 17v24z', outlined('#d8dcec', 1.3));
    disc(pen, xy(16, 0), 5, outlined('#ffd0b0', 1.2));
  });
  disc(pen, xy(0, -48), 15, outlined('#ffd0b0', 1.4));
  shape(
    pen,
    'M-16-48q16 10 32 0q4 24-16 36q-20-12-16-36z',
    lit(pen, '#ffffff', 30, 1.4, xy(0, -32)),
  );
  disc(pen, xy(0, -45), 4.6, outlined('#ff9f8f', 1.1));
  mirrored(pen, () => disc(pen, xy(7, -51), 1.9, INK));
  shape(pen, 'M-18-54Q-8-78 8-92Q8-72 18-54Q0-60-18-54z', lit(pen, '#f0403a', 20, 1.5, xy(0, -68)));
}

export function drawAllotments(pen: Pen, area: Rect, horizon: number): void {
  drawWash(pen, { ...area, height: horizon - area.y + 20 }, ['#7fd0f5', '#f0fbe0']);
  for (const spot of scatter({ ...area, height: horizon * 0.5 }, 4)) drawCloud(pen, spot);
  for (let x = area.x; x < area.x + area.width + 40; x += 46)
    drawTree(
      pen,
      { x, y: horizon + 10, scale: 0.75 + 0.2 * Math.sin(x) },
      x % 3 ? '#3fa868' : '#5fbf5a',
    );
  const lawn = { ...area, y: horizon };
  box(pen, lawn, 0, downward(pen, lawn, ['#6fc860', '#2a8050']));
  sprinkle(lawn, 60, (spot, roll) =>
    placed(pen, { ...spot, scale: 0.6 + roll / 2 }, () =>
      roll > 0.8
        ? shape(pen, 'M-2 0v-6h-6q8-14 16 0h-6v6z', outlined('#f0604a', 1))
        : shape(pen, 'M-4-5l3 6M0-7v8M4-5l-3 6', { stroke: '#1f6a4060', width: 1.4 }),
    ),
  );
}
