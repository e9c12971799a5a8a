/** The cave itself: its far walls, and the tiles that never move. */
import { clamp, createRng, PI, range } from '@playloft/engine/rules';
import {
  box,
  darken,
  downward,
  glow,
  lighten,
  line,
  linear,
  ORIGIN,
  type Pen,
  placed,
  polygon,
  rect,
  shape,
  xy,
} from '@playloft/engine/stage';
import { outlined } from '../../kits/arcade/view/toon';
import { type Cave, CAVE_HEIGHT, tileAt } from '../cave';
import type { Depth } from '../levels';
import { COLORS, drawCrystal, drawMushroom, drawWayOut, TILE } from './figures';

export const PALETTES: Record<Depth, { air: string; rock: string; crust: string; gleam: string }> =
  {
    moss: { air: '#14506e', rock: '#7a6090', crust: '#6fe06b', gleam: '#5ee7ff' },
    amethyst: { air: '#3a1f8f', rock: '#5a62b8', crust: '#9fe8ff', gleam: '#d98cff' },
    ember: { air: '#5c1a3a', rock: '#7d5560', crust: '#ffb86b', gleam: '#ff8a4a' },
    frost: { air: '#2a5fa8', rock: '#5f7cb0', crust: '#f2fbff', gleam: '#bff3ff' },
    works: { air: '#4a3a34', rock: '#96724f', crust: '#d9b36b', gleam: '#ffd23f' },
    winds: { air: '#12706b', rock: '#a8805f', crust: '#c9ec6b', gleam: '#9fffe0' },
    forge: { air: '#6e1a1a', rock: '#564a63', crust: '#ff7a4a', gleam: '#ffd23f' },
    night: { air: '#1d1a52', rock: '#5a5596', crust: '#7dffd4', gleam: '#ff6fd8' },
  };
export const FAR_WALL = rect(0, -330, 720, 660);
/** Rock goes on this many tiles below the plan, to fill a tall screen. */
export const BEDROCK = 6;

/** One layer of hanging and standing rock, round the middle of the stage. Its ends meet. */
export function drawFarWall(pen: Pen, depth: Depth, layer: number): void {
  const { air, gleam } = PALETTES[depth];
  const rng = createRng(layer);
  const color = darken(air, 0.18 + 0.26 * layer);
  for (const side of [-1, 1]) {
    const teeth = range(25).map((step) =>
      xy(30 * step, side * (step % 2 ? rng.range(30, 130) + 50 * layer : 150 + 35 * layer)),
    );
    polygon(pen, [xy(0, side * 330), ...teeth, xy(FAR_WALL.width, side * 330)], color);
  }
  for (const cluster of range(4)) {
    placed(
      pen,
      {
        x: 80 + 180 * cluster,
        y: layer ? -185 : rng.range(110, 150),
        angle: layer * PI,
        opacity: 0.2,
      },
      () => {
        glow(pen, ORIGIN, 70, gleam);
        for (const lean of [-1, 1, 0])
          placed(pen, { x: 14 * lean, angle: 0.5 * lean, scale: xy(1.1, lean ? 1.5 : 2.3) }, () =>
            drawCrystal(pen, gleam),
          );
      },
    );
  }
}

/** Tiles are drawn from their top left corner. */
export function drawLedge(pen: Pen, color: string): void {
  shape(pen, 'M0 0H40V8L31 14 20 10 9 15 0 8z', outlined(color, 1.3));
  line(pen, [xy(3, 2.5), xy(37, 2.5)], lighten(color, 0.6), 2);
}

function drawRock(
  pen: Pen,
  depth: Depth,
  column: number,
  row: number,
  isRock: (across: number, down: number) => boolean,
): void {
  const { rock, crust, gleam } = PALETTES[depth];
  const rng = createRng(column * 31 + row);
  const shade = darken(rock, clamp((row - 7) * 0.11, 0, 0.6));
  const [left, right, above, below] = [isRock(-1, 0), isRock(1, 0), isRock(0, -1), isRock(0, 1)];
  const corners = [left || above, right || above, right || below, left || below].map((joined) =>
    joined ? 0 : 9,
  );
  box(pen, rect(-0.4, -0.4, TILE + 0.8, TILE + 0.8), corners, darken(shade, 0.25));
  const split = rng.range(15, 25);
  for (const stone of [
    rect(1.5, 1.5, split - 2, 18),
    rect(split + 1, 1.5, 37.5 - split, 18),
    rect(1.5, 21, 37, 17.5),
  ]) {
    box(
      pen,
      stone,
      6,
      downward(pen, stone, [lighten(shade, rng.range(0.02, 0.14)), darken(shade, 0.08)]),
    );
  }
  if (above && rng.chance(0.1))
    placed(pen, { x: 20, y: 22, scale: 0.5, angle: 0.5, opacity: 0.6 }, () =>
      drawCrystal(pen, gleam),
    );
  if (above) return;
  shape(pen, 'M-1 2Q-1-2 4-2H36Q41-2 41 2V8Q35 15 29 8Q21 17 13 8Q6 14-1 8z', crust);
  line(pen, [xy(3, 1), xy(37, 1)], lighten(crust, 0.5), 2);
}

function drawIce(pen: Pen): void {
  box(pen, rect(0, 0, TILE, TILE), 4, {
    fill: linear(pen, ORIGIN, xy(TILE, TILE), ['#e6fbff', '#7cc9f2']),
    stroke: '#4a90d0',
    width: 1.3,
  });
  shape(pen, 'M7 20L20 7M9 29L17 21M26 33L33 26', { stroke: '#ffffffc0', width: 2.4 });
}

/** `way` is -1 or 1. */
export function drawBelt(pen: Pen, way: number, timeMs: number): void {
  box(pen, rect(0, 12, TILE, TILE - 12), 2, outlined('#5d6480', 1.3));
  shape(pen, 'M2 14L38 38M38 14L2 38', { stroke: '#3d425c', width: 3 });
  box(pen, rect(0, -1, TILE, 17), 3, outlined('#2e2c44', 1.3));
  for (const x of [10, 30]) {
    const shift = way * (((timeMs / 16) % 10) - 5);
    placed(pen, { x: x + shift, y: 7.5, scale: xy(way, 1) }, () =>
      shape(pen, 'M-3-4L3 0-3 4', { stroke: '#ffd23f', width: 3 }),
    );
  }
}

export function drawDraught(pen: Pen, column: number, timeMs: number): void {
  const rise = (timeMs / 6 + 17 * column) % TILE;
  box(pen, rect(0, 0, TILE, TILE), 0, '#d9fff51c');
  placed(pen, { x: 20, y: TILE - rise }, () =>
    shape(pen, 'M-9 6L0-3 9 6', { stroke: '#e6fffaa0', width: 2.4 }),
  );
}

export function drawColumns(
  pen: Pen,
  cave: Cave,
  depth: Depth,
  first: number,
  count: number,
): void {
  const markAt = (column: number, row: number): string =>
    tileAt(cave, column, Math.min(row, CAVE_HEIGHT - 1));
  // Its neighbours are drawn too, as their crust and their glow overhang.
  for (let column = first - 3; column < first + count + 3; column += 1) {
    for (const row of range(CAVE_HEIGHT + BEDROCK)) {
      const mark = markAt(column, row);
      if (mark === '.' || (mark !== 'E' && (column < first - 1 || column > first + count)))
        continue;
      placed(pen, { x: column * TILE, y: row * TILE }, () => {
        if (mark === '#')
          drawRock(
            pen,
            depth,
            column,
            row,
            (across, down) => markAt(column + across, row + down) === '#',
          );
        if (mark === '~' && row >= CAVE_HEIGHT)
          box(
            pen,
            rect(-0.4, -0.4, TILE + 0.8, TILE + 0.8),
            0,
            linear(
              pen,
              ORIGIN,
              xy(0, TILE),
              [row, row + 1].map((deep) => darken('#ff6a2b', 0.12 * (deep - CAVE_HEIGHT))),
            ),
          );
        if (mark === 'I') drawIce(pen);
        if (mark === '-') drawLedge(pen, COLORS.wood);
        if (mark === '^')
          shape(pen, 'M1 40L7 19 14 36 20 15 27 36 33 19 39 40z', outlined('#ff5a7a', 1.3));
        if (mark === 'S' || mark === 'E')
          placed(pen, { x: TILE / 2, y: TILE / 2 }, () =>
            mark === 'S' ? drawMushroom(pen) : drawWayOut(pen),
          );
      });
    }
  }
}

export function drawLava(pen: Pen, column: number, timeMs: number): void {
  const surface = range(5).map((step) =>
    xy(10.2 * step - 0.4, 12 + 3 * Math.sin((column + step / 4) * 2.2 + timeMs / 300)),
  );
  const haze = rect(0, -30, TILE, 50);
  box(pen, haze, 0, downward(pen, haze, ['#ff8a2b00', '#ff8a2b70']));
  polygon(
    pen,
    [...surface, xy(TILE + 0.5, TILE + 1), xy(-0.5, TILE + 1)],
    linear(pen, xy(0, 10), xy(0, TILE), ['#ffd23f', '#ff6a2b']),
  );
}
