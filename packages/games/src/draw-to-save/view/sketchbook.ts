/** The page, the desk that it lies on, and the crayons. */
import { at, PI, range, TAU, type Vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  clipped,
  darken,
  divide,
  downward,
  fade,
  inset,
  lighten,
  line,
  type Pen,
  placed,
  polygon,
  type Rect,
  rect,
  rectAround,
  shape,
  shifted,
  star,
  xy,
} from '@playloft/engine/stage';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { INK, lit, outlined } from '../../kits/arcade/view/toon';
import { PAGE, PUDDLE } from '../state';
import { LINE_RADIUS } from '../stroke';

export const WAXES: Record<string, string> = { blue: '#2f7fe8', red: '#e0452f', gold: '#e8a80f' };
const BINDINGS = ['#3fb5a0', '#e8657f', '#8f7ae0', '#f2a93d'];
const WASHES = ['#8fd4ff', '#ffc2d4', '#c9b8ff'];

/** Its point is at the origin. */
export function drawCrayon(pen: Pen, color: string): void {
  shape(pen, 'M0-2L16-8H86V8H16L0 2z', lit(pen, color, 14, 1.6));
  box(pen, rect(24, -8.5, 54, 17), 1, outlined(lighten(color, 0.55), 1.4));
  for (const x of [38, 51, 64]) star(pen, xy(x, 0), 5, darken(color, 0.2));
}

export function drawCrayonPortrait(pen: Pen, crayon: string): void {
  placed(pen, { x: -32, y: 32, angle: -PI / 4, scale: 1.05 }, () =>
    drawCrayon(pen, WAXES[crayon] ?? INK),
  );
}

export function drawWax(pen: Pen, points: readonly Vec[], color: string): void {
  line(pen, points, darken(color, 0.35), 2 * LINE_RADIUS + 1.5);
  line(pen, points, color, 2 * LINE_RADIUS - 1.5);
  for (const offset of [-1.3, 1.3]) {
    placed(pen, { x: offset, y: offset }, () =>
      line(pen, points, '#ffffff60', 1.3, [0.1, 5 + offset, 0.6, 3]),
    );
  }
}

/** A pile of books that fills the area. */
export function drawBooks(pen: Pen, area: Rect): void {
  for (const [index, book] of divide(
    area,
    1,
    Math.max(1, Math.round(area.height / 27)),
  ).entries()) {
    const color = at(BINDINGS, (index + Math.round(area.y / 10)) % BINDINGS.length);
    box(pen, book, 4, {
      stroke: darken(color, 0.68),
      width: 2,
      fill: downward(pen, book, [lighten(color, 0.3), color, darken(color, 0.15)]),
    });
    for (const share of [0.12, 0.88])
      box(pen, rect(book.x + book.width * share - 2, book.y + 1, 4, book.height - 2), 0, '#ffe9a8');
    box(pen, rectAround(centreOf(book), book.width * 0.36, 9), 3, '#fff8e6c0');
  }
}

function drawScribble(pen: Pen, area: Rect, color: string): void {
  const zigzag = range(Math.round(area.width / 7)).map((step) =>
    xy(
      area.x + step * 7 + (step % 2) * 26,
      area.y + (step % 2 ? 0 : area.height) + 9 * Math.sin(step * 1.7),
    ),
  );
  line(pen, zigzag, color, 9);
}

export function drawPaper(pen: Pen, area: Rect, level: number): void {
  box(pen, area, 6, '#fffaf0');
  clipped(pen, area, 6, () => {
    for (let x = area.x; x < area.x + area.width; x += 24)
      line(pen, [xy(x, area.y), xy(x, area.y + area.height)], '#5b8fd61c', 1);
    for (let y = area.y; y < area.y + area.height; y += 24)
      line(pen, [xy(area.x, y), xy(area.x + area.width, y)], '#5b8fd61c', 1);
    drawScribble(
      pen,
      rect(area.x - 30, 30, area.width + 30, 130),
      fade(at(WASHES, Math.floor((level - 1) / 8)), 0.26),
    );
    drawScribble(pen, rect(area.x - 30, 400, area.width + 30, 90), '#9be07a38');
    for (let x = area.x + 30; x < area.x + area.width; x += 230) {
      placed(pen, { x, y: 400, opacity: 0.22 }, () => {
        shape(pen, 'M0 0V-56L32-90L64-56V0zM24 0V-30H40V0M-6-50L32-90L70-50M50-72V-92H58V-64', {
          stroke: '#c2503a',
          width: 3,
        });
        shape(
          pen,
          'M150 0V-50M150-50C110-50 116-90 134-90C134-120 172-120 170-90C196-86 186-50 150-50',
          { stroke: '#3a9a4a', width: 3 },
        );
      });
    }
  });
}

export function drawDesk(pen: Pen, area: Rect): void {
  box(pen, area, 0, downward(pen, area, ['#e0a868', '#bf7f45']));
  sprinkle(area, 60, (spot, roll) =>
    line(pen, [spot, xy(spot.x + 40 + 120 * roll, spot.y)], '#8a52261f', 1 + 2 * roll),
  );
  sprinkle(inset(area, 30), 13, (spot, roll) =>
    placed(pen, { ...spot, angle: roll * TAU }, () => {
      line(pen, [xy(14, 5), xy(82, 5)], '#00000026', 16);
      drawCrayon(pen, at(BINDINGS, Math.floor(roll * 40) % BINDINGS.length));
    }),
  );
}

export function drawSheet(pen: Pen, level: number): void {
  const sheet = rect(-12, -200, PAGE.width + 24, PAGE.height + 400);
  box(pen, shifted(sheet, 7, 0), 6, '#00000030');
  drawPaper(pen, sheet, level);
  for (const ring of range(24))
    placed(pen, { x: -6, y: ring * 30 - 80 }, () =>
      shape(pen, 'M0 0q-12-9-20 2', { stroke: '#565a78', width: 3.5 }),
    );
}

export function drawPuddle(pen: Pen, timeMs: number): void {
  const surface = range(33).map((step) =>
    xy(step * 12 - 12, PUDDLE - 9 + 2.5 * Math.sin(step * 0.9 + timeMs / 420)),
  );
  polygon(pen, [...surface, xy(PAGE.width + 12, 720), xy(-12, 720)], '#2f2a78');
  line(pen, surface, '#6f6ad8', 2.5);
}
