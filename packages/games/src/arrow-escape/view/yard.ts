/** A square is 30 units across. */
import { at, range, vec, type Vec } from '@playloft/engine/rules';
import {
  blend,
  box,
  centreOf,
  darken,
  disc,
  divide,
  drawSlab,
  fade,
  inset,
  lighten,
  line,
  ORIGIN,
  type Pen,
  placed,
  type Rect,
  rect,
  rectAround,
  scatter,
  shape,
  shifted,
  star,
  xy,
} from '@playloft/engine/stage';
import { drawEye, drawLimb, INK, lit, outlined } from '../../kits/arcade/view/toon';

export const SQUARE = 30;
export const PAINTS = ['#f0453a', '#2f7fe8', '#22a85a', '#f29a12', '#9a55e0', '#e84f9f', '#12a0b0'];
const RUGS: Record<string, string> = { cream: '#fff6e0', sky: '#dcf0ff', mint: '#dcf8e6' };

export function rugOf(look: string): string {
  return RUGS[look] ?? '#fff6e0';
}

export function drawRug(pen: Pen, area: Rect, look: string): void {
  box(pen, shifted(area, 2, 5), 22, '#5a301040');
  box(pen, area, 22, { fill: rugOf(look), stroke: '#e8604a', width: 5 });
  box(pen, inset(area, 7), 16, { stroke: '#e8604a70', width: 1.5, dash: [6, 5] });
  for (const spot of divide(inset(area, 12), 12, 12).map(centreOf))
    star(pen, spot, 3.5, darken(rugOf(look), 0.08), { points: 4, waist: 0.45 });
}

/** The picture, as a patch of felt that is sewn on to the rug. */
export function drawPatch(pen: Pen, spots: readonly Vec[], look: string): void {
  const felt = blend(rugOf(look), '#ffc870', 0.4);
  for (const spot of spots) box(pen, rectAround(spot, SQUARE + 7), 11, darken(felt, 0.18));
  for (const spot of spots) box(pen, rectAround(spot, SQUARE + 4), 10, felt);
  for (const spot of spots) disc(pen, spot, 2, darken(felt, 0.15));
}

/** `path` runs from the front back. The engine may be out of sight, in a tunnel. */
export function drawTrain(pen: Pen, path: readonly Vec[], paint: string, hasEngine = true): void {
  line(
    pen,
    path.map((spot) => vec.add(spot, xy(1, 2.5))),
    '#3a201038',
    19,
  );
  drawLimb(pen, path, paint, 15);
  for (const spot of path.slice(1)) box(pen, rectAround(spot, 9), 2.5, lighten(paint, 0.55));
  if (!hasEngine) return;
  placed(
    pen,
    { ...at(path, 0), angle: vec.angleOf(vec.subtract(at(path, 0), at(path, 1))) },
    () => {
      shape(pen, 'M-12-12H1L15 0 1 12H-12z', lit(pen, darken(paint, 0.12), 14, 1.8));
      shape(pen, 'M-4-6L5 0-4 6', { stroke: '#ffffff', width: 3.4 });
    },
  );
}

/** From the side, standing on the origin. */
export function drawEngine(pen: Pen, puff: number): void {
  for (const cloud of range(3))
    disc(
      pen,
      xy(20 - 16 * (cloud + puff), -62 - 7 * (cloud + puff)),
      5 + 2 * (cloud + puff),
      fade('#ffffff', 0.9 - 0.28 * (cloud + puff)),
    );
  shape(pen, 'M15-36l-4-18h18l-4 18z', outlined('#4a4468', 1.4));
  box(pen, rect(-10, -40, 48, 28), 12, lit(pen, '#22a85a', 26, 1.5, xy(14, -26)));
  box(pen, rect(-38, -54, 32, 42), 4, lit(pen, '#f0453a', 26, 1.5, xy(-22, -34)));
  box(pen, rect(-43, -60, 42, 8), 4, outlined('#2f7fe8', 1.4));
  box(pen, rect(-31, -47, 18, 15), 3, outlined('#d6f4ff', 1.2));
  drawEye(pen, xy(26, -30), 4.6, xy(0.6, 0.3));
  shape(pen, 'M24-20q7 3 11-3', { stroke: INK, width: 1.6 });
  for (const [x, radius] of [
    [-22, 13],
    [6, 9],
    [27, 9],
  ] as const) {
    disc(pen, xy(x, -radius), radius, outlined('#ffc21f', 1.5));
    disc(pen, xy(x, -radius), 3, '#8a4a20');
  }
}

export function drawLookPortrait(pen: Pen, value: string): void {
  box(pen, rectAround(ORIGIN, 92), 16, outlined(rugOf(value), 2));
  placed(pen, { y: 30, scale: 0.85 }, () => drawEngine(pen, 0));
}

export function drawNursery(pen: Pen, area: Rect): void {
  for (let [y, plank] = [area.y, 0]; y < area.y + area.height; y += 40, plank += 1)
    for (let x = area.x - 70 * (plank % 3); x < area.x + area.width; x += 210)
      box(pen, rect(x, y, 210, 40), 0, {
        fill: (plank + x) % 3 < 1.2 ? '#e0a868' : '#d89c5c',
        stroke: '#a8703a',
        width: 1.2,
      });
  scatter(area, 14).forEach((spot, index) =>
    placed(pen, { ...spot, angle: index * 0.9 }, () => {
      drawSlab(pen, rectAround(ORIGIN, 32), at(PAINTS, index % PAINTS.length), 6);
      star(pen, xy(0, -2), 9, '#fff6e0', { points: 3 + (index % 3), waist: 0.55 });
    }),
  );
}
