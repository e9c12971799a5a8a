/** What never moves on a table: its paint and rails below the ball, and its ramps above. */
import { at, PI, range, type Vec, vec } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  downward,
  fade,
  inset,
  lighten,
  line,
  linear,
  ORIGIN,
  oval,
  type Pen,
  placed,
  polygon,
  radial,
  rays,
  rect,
  shape,
  sphere,
  star,
  xy,
} from '@playloft/engine/stage';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { drawLimb, lit, mirrored } from '../../kits/arcade/view/toon';
import type { TableId } from '../state';
import { CABINET, GATE, MIDDLE, SLINGS, TABLES, WALLS } from '../tables';
import { THEMES } from './theme';
import { drawBigWheel } from './toys';

function drawPaint(pen: Pen, table: TableId): void {
  const { field, rail, accent } = THEMES[table];
  const area = rect(0, 0, CABINET.width, CABINET.height);
  box(pen, inset(area, -8), 14, lit(pen, darken(accent, 0.35), 560, 3));
  const outline = 'M10 568V180A170 170 0 0 1 350 180V568z';
  shape(pen, outline, downward(pen, area, field));
  placed(pen, { opacity: 0.35 }, () => rays(pen, xy(MIDDLE, 330), 170, '#ffffff80', 14));
  placed(pen, { x: MIDDLE, y: 170, scale: 1.45, opacity: 0.16 }, () =>
    drawBigWheel(pen, '#ffffff'),
  );
  sprinkle(rect(30, 110, 280, 330), 34, (spot, roll) =>
    star(pen, spot, 1.5 + 2.5 * roll, fade(rail, 0.4)),
  );
  box(pen, rect(324, 190, 24, 380), 0, '#00000050');
  for (const x of [30, 330])
    placed(pen, { x, y: 28 }, () => star(pen, ORIGIN, 17, lit(pen, rail, 17, 1.4)));
}

function drawRail(pen: Pen, points: readonly Vec[], color: string): void {
  placed(pen, { x: 1.5, y: 2.5 }, () => line(pen, points, '#00000050', 7));
  drawLimb(pen, points, color, 5);
  placed(pen, { x: -0.7, y: -0.7 }, () => line(pen, points, lighten(color, 0.7), 1.3));
}

export function drawPlayfield(pen: Pen, table: TableId): void {
  const { rail, accent } = THEMES[table];
  const { saucer, targets } = TABLES[table];
  drawPaint(pen, table);
  for (const target of targets) oval(pen, xy(target.x, target.y + 7), 14, 7, '#7fe0ff50');
  disc(pen, saucer, 16, lit(pen, rail, 16, 1.4, saucer));
  disc(pen, saucer, 11.5, radial(pen, saucer, 12, ['#000000', '#2a1a4a']));
  for (const wall of WALLS) drawRail(pen, wall, rail);
  line(pen, GATE, '#ffffffb0', 2);
  for (const corners of SLINGS) {
    polygon(pen, corners, { fill: accent, stroke: darken(accent, 0.6), width: 10 });
    polygon(pen, corners, { fill: accent, stroke: '#fff3dc', width: 6 });
    for (const post of corners) sphere(pen, post, 3.4, rail);
  }
  shape(pen, 'M330 534h12l-12 4h12l-12 4h12l-12 4h12l-12 4h12', { stroke: '#dfe7f7', width: 2 });
}

/** A coaster's track is open, so that a ball shows through it. */
export function drawTrack(pen: Pen, path: readonly Vec[], color: string): void {
  const sideOf = (offset: number): Vec[] =>
    path.map((point, index) => {
      const along = vec.normalize(vec.subtract(path[index + 1] ?? point, path[index - 1] ?? point));
      return vec.add(point, xy(-along.y * offset, along.x * offset));
    });
  const [left, right] = [sideOf(-7), sideOf(7)];
  placed(pen, { x: 4, y: 7 }, () => line(pen, path, '#00000024', 15));
  for (const index of range(path.length))
    line(pen, [at(left, index), at(right, index)], fade(lighten(color, 0.5), 0.7), 1.5);
  for (const side of [left, right]) drawLimb(pen, side, color, 2.6);
  placed(
    pen,
    { ...at(path, 0), angle: vec.angleOf(vec.subtract(at(path, 2), at(path, 0))) + PI / 2 },
    () => {
      shape(
        pen,
        'M-21 14L-9-16H9L21 14z',
        linear(pen, xy(0, 14), xy(0, -16), [fade(color, 0.1), color]),
      );
      mirrored(pen, () => drawLimb(pen, [xy(21, 14), xy(8, -16)], color, 3.4));
    },
  );
}
