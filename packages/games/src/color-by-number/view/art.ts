/** The sheet, the paint pots and the desk that they lie on. */
import { at, range, TAU, vec } from '@playloft/engine/rules';
import {
  arc,
  box,
  centreOf,
  clipped,
  darken,
  disc,
  fade,
  lighten,
  linear,
  ORIGIN,
  type Pen,
  placed,
  polygon,
  radial,
  type Rect,
  rect,
  scatter,
  shadow,
  shape,
  text,
  xy,
} from '@playloft/engine/stage';
import { PAINTS, type Patch, SHEET } from '../patches';

export const PALETTE = { desk: '#ffd9a8', paper: '#fffefa', wanted: '#cfd0dc', ink: '#3a2f58' };
export const PAPER = rect(0, 0, SHEET, SHEET);

export function drawDesk(pen: Pen, area: Rect): void {
  box(
    pen,
    area,
    0,
    radial(pen, centreOf(area), Math.max(area.width, area.height) * 0.7, ['#fff0d9', PALETTE.desk]),
  );
  const paints = Object.values(PAINTS);
  for (const [index, spot] of scatter(area, 26).entries()) {
    const color = fade(at(paints, (index * 5) % 13), 0.3);
    const radius = (area.height / 60) * (1 + (index % 3));
    disc(pen, spot, radius, color);
    for (const drop of range(3))
      disc(
        pen,
        vec.add(spot, vec.fromAngle(index + drop * 1.9, radius * 1.5)),
        radius * 0.2,
        color,
      );
  }
}

/** In the sheet's own units. */
export function drawPatches(
  pen: Pen,
  patches: readonly Patch[],
  fillOf: (patch: number) => string,
): void {
  clipped(pen, PAPER, 0, () =>
    patches.forEach(({ points }, patch) =>
      polygon(pen, points, { fill: fillOf(patch), stroke: PALETTE.ink, width: 0.45 }),
    ),
  );
}

/** A ring fills as the pot's patches are painted. */
export function drawPot(
  pen: Pen,
  radius: number,
  paint: string,
  number: number,
  done: number,
): void {
  shadow(pen, xy(1, 3), radius * 1.15, radius * 1.15, 0.3);
  disc(pen, ORIGIN, radius, '#ffffff');
  disc(
    pen,
    ORIGIN,
    radius * 0.8,
    linear(pen, xy(0, -radius), xy(0, radius), [lighten(paint, 0.25), paint, darken(paint, 0.12)]),
  );
  if (done > 0)
    arc(pen, ORIGIN, radius * 0.92, [-TAU / 4, TAU * (done - 0.25)], {
      stroke: PALETTE.ink,
      width: radius * 0.12,
    });
  if (done === 1)
    placed(pen, { scale: radius / 20 }, () =>
      shape(pen, 'M-7 0l5 5 9-10', { stroke: PALETTE.ink, width: 3.5 }),
    );
  else text(pen, String(number), ORIGIN, { size: radius * 0.9, weight: 700, outline: PALETTE.ink });
}

export function drawBrush(pen: Pen, paint: string): void {
  const inked = (fill: string): { fill: string; stroke: string; width: number } => ({
    fill,
    stroke: PALETTE.ink,
    width: 5,
  });
  shape(pen, 'M100-16L290-9Q306 0 290 9L100 16z', inked('#3383e8'));
  box(pen, rect(66, -19, 46, 38), 5, inked('#d5d9ea'));
  shape(pen, 'M0 0Q26-4 36-20Q56-32 68-18V18Q34 36 0 0z', inked(paint));
}
