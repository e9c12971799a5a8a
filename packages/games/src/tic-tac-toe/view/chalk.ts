/** A classroom's blackboard, and what is drawn on it. */
import { at, range, TAU, type Vec, vec } from '@playloft/engine/rules';
import {
  box,
  disc,
  downward,
  fade,
  glow,
  inset,
  line,
  type Pen,
  placed,
  radial,
  centreOf,
  type Rect,
  rect,
  shape,
  xy,
} from '@playloft/engine/stage';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { lit } from '../../kits/arcade/view/toon';

export const CHALKS = ['#ff8fb3', '#7fe3ff'] as const;
export const WHITE = '#f6f3e7';
export const YELLOW = '#ffe66b';
const SLATE = '#27505c';
const WOOD = '#c98a4b';

/** A stroke as far as `share`, with the gaps that chalk leaves. */
export function drawStroke(
  pen: Pen,
  points: readonly Vec[],
  color: string,
  width: number,
  share = 1,
): void {
  const drawn = points.slice(0, Math.ceil(points.length * Math.min(1, share)));
  if (drawn.length < 2) return;
  line(pen, drawn, fade(color, 0.16), width * 1.7);
  line(pen, drawn, color, width);
  for (const side of [-1, 1]) {
    const grain = drawn.map((point) => vec.add(point, xy(side * width * 0.2, side * width * 0.14)));
    line(pen, grain, fade(SLATE, 0.32), width * 0.13, [
      width * 0.2,
      width * (0.5 + 0.2 * side),
      width * 0.7,
      width * 0.4,
    ]);
  }
}

/** No line by hand is quite straight. */
export function freehand(from: Vec, to: Vec): Vec[] {
  const length = vec.distance(from, to);
  const across = vec.normalize(xy(to.y - from.y, from.x - to.x));
  return range(17).map((step) => {
    const sway = Math.sin(step / 3.4 + from.x + from.y) * Math.min(2, length * 0.02);
    return vec.add(vec.mix(from, to, step / 16), vec.scale(across, sway));
  });
}

const CROSS = [freehand(xy(-15, -16), xy(15, 16)), freehand(xy(16, -15), xy(-15, 15))];
const NOUGHT = range(27).map((step) => vec.fromAngle(-2 - (step * TAU) / 24.5, 17 - step * 0.07));

/** About 40 across, and drawn as far as `share`. */
export function drawMark(pen: Pen, side: number, share = 1): void {
  const strokes = side === 0 ? CROSS : [NOUGHT];
  strokes.forEach((stroke, index) =>
    drawStroke(pen, stroke, at(CHALKS, side), 5, Math.max(0, share * strokes.length - index)),
  );
}

/** The winners come to life. */
export function drawGrin(pen: Pen, side: number): void {
  if (side === 0) for (const way of [-1, 1]) disc(pen, xy(5 * way, -6), 5, WHITE);
  for (const way of [-1, 1])
    disc(pen, xy(5 * way, side === 0 ? -5.5 : -4), 2.2, side === 0 ? SLATE : WHITE);
  if (side === 1) shape(pen, 'M-7 3q7 9 14 0', { stroke: WHITE, width: 2 });
}

export function drawHash(pen: Pen, { x, y, width }: Rect, thickness: number, color = WHITE): void {
  for (const third of [width / 3, (2 * width) / 3]) {
    drawStroke(pen, freehand(xy(x + third, y + 3), xy(x + third, y + width - 3)), color, thickness);
    drawStroke(pen, freehand(xy(x + 3, y + third), xy(x + width - 3, y + third)), color, thickness);
  }
}

const DOODLES = [
  [
    'M-14 0a14 14 0 1 0 28 0a14 14 0 1 0-28 0M0-20v-9M0 20v8M20 0h9M-20 0h-9M15-15l6-6M-15 15l-6 6M15 15l6 6M-15-15l-6-6M-5-3v1M5-3v1M-6 4q6 6 12 0',
    YELLOW,
  ],
  [
    'M-40 12h80l-14 14h-52zM0 12v-42l26 34h-26M-4-22l-20 26h20M-50 30q8-7 16 0t16 0 16 0 16 0 16 0 16 0',
    WHITE,
  ],
  [
    'M0-30q16 16 10 42h-20q-6-26 10-42M-10 2l-10 14 10-4M10 2l10 14-10-4M-5 17l5 14 5-14M-4-8a4 4 0 1 0 8 0a4 4 0 1 0-8 0',
    '#ffb37a',
  ],
  [
    'M-20-6l-2-20 14 10q8-3 16 0l14-10-2 20q6 24-20 24t-20-24M-8-2v2M8-2v2M-4 7q4 5 4-2 0 7 4 2M14 5l16-2M14 9l15 4M-14 5l-16-2M-14 9l-15 4',
    '#b6f29a',
  ],
] as const;

export function drawChalkStick(pen: Pen, color: string): void {
  box(pen, rect(-20, -5, 40, 10), 4, lit(pen, color, 9, 0.6));
}

export function drawBlackboard(pen: Pen, area: Rect, doodles: readonly Vec[]): void {
  const reach = Math.max(area.width, area.height) * 0.75;
  box(pen, area, 0, radial(pen, centreOf(area), reach, ['#336674', SLATE, '#17323d']));
  sprinkle(area, 22, (spot, roll) =>
    placed(pen, { ...spot, angle: roll - 0.6, scale: xy(2.4, 0.7) }, () =>
      glow(pen, xy(0, 0), 30 + 30 * roll, WHITE, 0.07),
    ),
  );
  doodles.forEach((spot, index) => {
    const [outline, color] = at(DOODLES, index % DOODLES.length);
    placed(
      pen,
      { x: spot.x, y: spot.y - 14, angle: 0.2 - 0.15 * index, opacity: 0.6, scale: 0.85 },
      () => shape(pen, outline, { stroke: color, width: 2.4 }),
    );
  });
  box(pen, inset(area, 7), 4, { stroke: '#0c1c2460', width: 20 });
  box(pen, inset(area, 6), 4, { stroke: WOOD, width: 15 });
  const ledge = rect(area.x, area.y + area.height - 24, area.width, 24);
  [WHITE, ...CHALKS].forEach((color, stick) =>
    placed(pen, { x: ledge.x + 60 + 47 * stick, y: ledge.y - 4 }, () => drawChalkStick(pen, color)),
  );
  box(pen, rect(ledge.width - 110, ledge.y - 7, 62, 8), 2, '#e8e2d0');
  box(pen, rect(ledge.width - 112, ledge.y - 17, 66, 11), 4, '#e0553a');
  box(pen, ledge, 0, downward(pen, ledge, ['#e8b070', WOOD, '#8a5524']));
}
