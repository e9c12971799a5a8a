/** The paint pots, the brush and the desk that they lie on. */
import { at, range, vec } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  downward,
  fade,
  lighten,
  line,
  linear,
  ORIGIN,
  type Pen,
  placed,
  type Rect,
  rect,
  scatter,
  shadow,
  shape,
  text,
  xy,
} from '@playloft/engine/stage';
import { PAINTS } from '../../kits/drawing/paints';
import { drawDial } from '../../kits/gauges/view/gauges';

export const PALETTE = { desk: '#f2c78f', paper: '#fffefa', wanted: '#bfc1d4', ink: '#3a2f58' };

const PLANK = 74;
const TICK = 'M-7 0l5 5 9-10';

export function drawDesk(pen: Pen, area: Rect): void {
  box(pen, area, 0, downward(pen, area, [lighten(PALETTE.desk, 0.35), PALETTE.desk]));
  for (let y = area.y + PLANK; y < area.y + area.height; y += PLANK)
    line(pen, [xy(area.x, y), xy(area.x + area.width, y)], '#9a622c38', 2);
  for (const spot of scatter(area, 50))
    line(pen, [spot, xy(spot.x + 70, spot.y + 1)], '#9a622c16', 1.5);
  const paints = Object.values(PAINTS);
  for (const [index, spot] of scatter(area, 12).entries()) {
    const color = fade(at(paints, (index * 5) % 21), 0.45);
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

/** A ring fills as the pot's patches are painted. */
export function drawProgress(pen: Pen, radius: number, done: number): void {
  drawDial(pen, ORIGIN, radius * 0.92, done, '#17945a', radius * 0.17);
}

export function drawPot(
  pen: Pen,
  radius: number,
  paint: string,
  number: number,
  isDone: boolean,
): void {
  shadow(pen, xy(1, 3), radius * 1.15, radius * 1.15, 0.3);
  disc(pen, ORIGIN, radius, '#ffffff');
  disc(
    pen,
    ORIGIN,
    radius * 0.8,
    linear(pen, xy(0, -radius), xy(0, radius), [lighten(paint, 0.25), paint, darken(paint, 0.12)]),
  );
  if (isDone)
    placed(pen, { scale: radius / 20 }, () => {
      shape(pen, TICK, { stroke: PALETTE.ink, width: 6 });
      shape(pen, TICK, { stroke: '#ffffff', width: 3.2 });
    });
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

/** A magnifying glass with a plus or a minus in it. */
export function drawLens(pen: Pen, sign: 1 | -1): void {
  disc(pen, xy(-2, -2), 9, { stroke: '#ffffff', width: 2.4 });
  shape(pen, sign > 0 ? 'M5 5l6 6M-6-2h8M-2-6v8' : 'M5 5l6 6M-6-2h8', {
    stroke: '#ffffff',
    width: 2.6,
  });
}
