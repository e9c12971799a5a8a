/** The page, the desk that it lies on, and the crayons. */
import { at, PI, range, type Vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  clipped,
  darken,
  divide,
  downward,
  fade,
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
import { inShape } from '../../kits/arcade/view/breadth';
import { drawLayers, ellipse, type Layer, slab } from '../../kits/arcade/view/layers';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { INK, lit, outlined } from '../../kits/arcade/view/toon';
import { drawHeart } from '../../kits/gauges/view/gauges';
import { PAGE } from '../state';
import { LINE_RADIUS } from '../stroke';
import { drawCountryside } from './countryside';
import { drawKitten } from './doodles';
import { MARGIN } from './sketch';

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
      fade(at(WASHES, Math.floor((level - 1) / 8) % WASHES.length), 0.26),
    );
    drawCountryside(pen, area, level);
  });
}

export function drawDesk(pen: Pen, area: Rect): void {
  box(pen, area, 0, downward(pen, area, ['#e0a868', '#bf7f45']));
  sprinkle(area, 60, (spot, roll) =>
    line(pen, [spot, xy(spot.x + 40 + 120 * roll, spot.y)], '#8a52261f', 1 + 2 * roll),
  );
}

const JAM_JAR: readonly Layer[] = [
  [ellipse(0, 0, 40), '#dff4ff'],
  [ellipse(0, 0, 32), '#8fc8e8'],
  ['M-22-12q8-14 22-14', '#ffffff', 4],
  ['M-4 6L58-52', '#e8657f', 8],
  ['M-4 6l12-11', '#c9d2e8', 9],
];

const INK_BOTTLE: readonly Layer[] = [
  ['M-20-6Q-60-26-96 0T-130 50Q-70 44-20 16z', '#2f2a78'],
  ['M-26-10h16v-16h58q8 0 8 8v44q0 8-8 8h-58v-16h-16z', '#4a45a8'],
  [slab(6, -14, 34, 36), '#fff8e6'],
  ['M23-6q12 16 0 20q-12-4 0-20z', '#2f2a78'],
  ['M-4-20h44', '#ffffff90', 3],
];

/** What lies on the desk to either side of the page, in the page's own units. */
export function drawClutter(pen: Pen): void {
  inShape(pen, { x: -78, y: 440, angle: -0.1, scale: 0.65 }, () => {
    box(pen, rect(-84, -66, 176, 142), 12, '#00000030');
    box(pen, rect(-88, -72, 176, 142), 12, lit(pen, '#c9d2e8', 110, 2));
    box(pen, rect(-80, -64, 160, 126), 7, '#565a78');
    for (const [row, color] of [...BINDINGS, '#e0452f', '#2f7fe8'].entries())
      placed(pen, { x: -68 + 9 * (row % 3), y: 20 * row - 51, scale: xy(1.4, 1.05) }, () =>
        drawCrayon(pen, color),
      );
  });
  inShape(pen, { x: -76, y: 300, angle: 0.08, scale: 0.75 }, () => {
    box(pen, rect(-70, -58, 140, 116), 3, outlined('#fffaf0', 1));
    box(pen, rect(-62, -50, 124, 100), 2, '#bfe9ff');
    for (const coat of range(2))
      placed(pen, { x: 58 * coat - 31, y: 16, scale: 0.95 }, () => drawKitten(pen, coat, 'glad'));
    placed(pen, { y: -30, scale: 1.3 }, () => drawHeart(pen));
    box(pen, rect(-24, -66, 48, 16), 1, '#ffe14db0');
  });
  inShape(pen, { x: 420, y: 300, scale: 0.85 }, () => drawLayers(pen, JAM_JAR));
  inShape(pen, { x: 430, y: 462, angle: -0.15, scale: 0.8 }, () => drawLayers(pen, INK_BOTTLE));
  inShape(pen, { x: 390, y: 392, angle: -0.2 }, () => drawCrayon(pen, '#3fb5a0'));
}

export function drawSheet(pen: Pen, level: number): void {
  const sheet = rect(-MARGIN, -200, PAGE.width + 2 * MARGIN, PAGE.height + 400);
  box(pen, shifted(sheet, 7, 0), 6, '#00000030');
  drawPaper(pen, sheet, level);
  for (const ring of range(24))
    placed(pen, { x: -6, y: ring * 30 - 80 }, () =>
      shape(pen, 'M0 0q-12-9-20 2', { stroke: '#565a78', width: 3.5 }),
    );
}

export function drawPuddle(pen: Pen, level: number, timeMs: number): void {
  const surface = range(33).map((step) =>
    xy(step * 12 - 12, level - 9 + 2.5 * Math.sin(step * 0.9 + timeMs / 420)),
  );
  polygon(pen, [...surface, xy(PAGE.width + 12, 720), xy(-12, 720)], '#2f2a78');
  line(pen, surface, '#6f6ad8', 2.5);
}
