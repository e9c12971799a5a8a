/** The floors and walls of the three settings. The middle of tile (0, 0) is the origin. */
import { createRng, range, type Rng, vec } from '@playloft/engine/rules';
import {
  box,
  darken,
  inset,
  lighten,
  oval,
  type Pen,
  placed,
  type Rect,
  rect,
  rectAround,
  shape,
  shifted,
  star,
} from '@playloft/engine/stage';
import type { Setting } from '../levels';
import { isOpen, type Plan, spotOf } from '../maze';
import { TILE } from './figures';

export const SETTINGS: Record<Setting, { floor: string; wall: string }> = {
  garden: { floor: '#8f8468', wall: '#2f8f5b' },
  crypt: { floor: '#54408f', wall: '#6fa8e0' },
  manor: { floor: '#b9824f', wall: '#a83f78' },
  tower: { floor: '#2f6f7a', wall: '#b8a9d9' },
};
const WALL_HEIGHT = 13;
const BOOKS = ['#e0453a', '#ffc928', '#3d9be0', '#3dbb7e', '#f2e6cf'];

function drawFlagstones(pen: Pen, tile: Rect, setting: Setting, rng: Rng): void {
  const { floor } = SETTINGS[setting];
  const [columns, rows] = setting === 'manor' ? [1, 4] : [2, 2];
  box(pen, inset(tile, -0.5), 0, darken(floor, 0.28));
  for (const slab of range(4)) {
    const [width, height] = [TILE / columns, TILE / rows];
    const area = rect(
      tile.x + (slab % columns) * width,
      tile.y + Math.floor(slab / columns) * height,
      width,
      height,
    );
    box(pen, inset(area, 0.7), setting === 'garden' ? 6 : 2, darken(floor, rng.range(0, 0.14)));
  }
}

function drawTrim(pen: Pen, top: Rect, setting: Setting, rng: Rng): void {
  const { wall } = SETTINGS[setting];
  if (setting === 'garden') {
    for (const leaf of range(10)) {
      const spot = { x: top.x + rng.range(4, 36), y: top.y + rng.range(4, top.height - 3) };
      if (leaf === 0 && rng.chance(0.3)) star(pen, spot, 4, '#ffc4ec', { waist: 0.7 });
      else oval(pen, spot, 4, 2.8, leaf % 2 ? lighten(wall, 0.14) : darken(wall, 0.16));
    }
    return;
  }
  box(pen, inset(top, 3), 3, {
    fill: darken(wall, rng.range(0.02, 0.14)),
    stroke: lighten(wall, 0.14),
    width: 1,
  });
  if (setting === 'crypt' && rng.chance(0.3))
    placed(pen, top, () =>
      shape(pen, 'M10 4l5 8-3 5 6 6', { stroke: darken(wall, 0.4), width: 1 }),
    );
}

function drawWall(
  pen: Pen,
  plan: Plan,
  cell: number,
  tile: Rect,
  setting: Setting,
  rng: Rng,
): void {
  const { wall } = SETTINGS[setting];
  const [left, right, above, below] = [-1, 1, -plan.size, plan.size].map((step) =>
    isOpen(plan, cell + step),
  );
  const corners = [left && above, right && above, right && below, left && below].map((free) =>
    free ? 8 : 0,
  );
  const top = { ...tile, height: TILE - (below ? WALL_HEIGHT : 0) };
  box(pen, inset(tile, -0.4), corners, darken(wall, 0.5));
  for (const place of range(below && setting !== 'garden' ? 6 : 0)) {
    const color = setting === 'manor' ? darken(rng.pick(BOOKS), 0.25) : darken(wall, 0.35);
    box(
      pen,
      rect(tile.x + 4 + 5.4 * place, tile.y + top.height + rng.range(1, 3), 4.6, 9),
      1,
      color,
    );
  }
  box(pen, inset(top, -0.4), corners, wall);
  drawTrim(pen, top, setting, rng);
}

export function drawMaze(pen: Pen, plan: Plan, setting: Setting): void {
  const rng = createRng(plan.size);
  const cells = range(plan.tiles.length);
  const walls = cells.filter((cell) => !isOpen(plan, cell));
  const tileOf = (cell: number): Rect => rectAround(vec.scale(spotOf(plan, cell), TILE), TILE);
  for (const cell of cells) drawFlagstones(pen, tileOf(cell), setting, rng);
  for (const cell of walls) box(pen, shifted(tileOf(cell), 4, 5), 6, '#0a061848');
  for (const cell of walls) drawWall(pen, plan, cell, tileOf(cell), setting, rng);
}
