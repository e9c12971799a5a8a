/** The palette, the workshop, the glass, the pins and the cup. */
import { at, range, vec, type Vec } from '@playloft/engine/rules';
import {
  arc,
  box,
  darken,
  disc,
  downward,
  fade,
  lighten,
  line,
  linear,
  ORIGIN,
  oval,
  type Pen,
  placed,
  polygon,
  type Rect,
  rect,
  shadow,
  shape,
  shifted,
  sphere,
  star,
  xy,
} from '@playloft/engine/stage';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { drawEye, drawLimb, INK, lit, outlined } from '../../kits/arcade/view/toon';
import { BALL_RADIUS, BOMB_RADIUS, type Kind } from '../balls';
import { CELL, CUP, type Rod, type Vessel } from '../vessel';

export const PALETTE = {
  wall: '#b79bff',
  deep: '#3d2a8c',
  glass: '#dff3ff',
  brass: '#ffc21f',
  cup: '#2fd0c0',
  bench: '#ffb98a',
  grey: '#a9a6bd',
};
export const BALL_COLORS = ['#ff4d6d', '#ffd23f', '#3ddc97', '#38b6ff', '#ff8a2b'];
const HANDLE = { radius: 11, inset: 13 };

export const benchOf = ({ rows }: Vessel): number => rows * CELL.height + CUP.gap + CUP.height + 4;

export function handleOf({ from, to }: Rod): Vec {
  return vec.mix(from, to, HANDLE.inset / vec.distance(from, to));
}

export function drawBall(pen: Pen, kind: Kind, tint: number): void {
  if (kind === 'grey')
    return disc(pen, ORIGIN, BALL_RADIUS - 0.6, {
      fill: '#77739a',
      stroke: PALETTE.grey,
      width: 1.4,
    });
  if (kind === 'coloured') {
    disc(pen, ORIGIN, BALL_RADIUS - 0.2, lit(pen, at(BALL_COLORS, tint), BALL_RADIUS, 0.4));
    return oval(pen, xy(-2.4, -3), 2, 1.5, '#ffffffd0');
  }
  shape(pen, 'M8-14Q11-23 18-20', { stroke: '#f0d9a8', width: 2.2 });
  star(pen, xy(18, -20), 6, '#ffd23f', { points: 6 });
  disc(pen, ORIGIN, BOMB_RADIUS, { stroke: '#ff5a6b', width: 2 });
  sphere(pen, ORIGIN, BOMB_RADIUS - 0.5, '#35304d');
  for (const x of [-5.5, 5.5]) drawEye(pen, xy(x, 1), 3.6, xy(0, 0.6));
  shape(pen, 'M-10-6L-2-2M10-6L2-2', { stroke: '#ff5a6b', width: 2.4 });
}

export function drawPin(pen: Pen, rod: Rod, keen = false): void {
  const handle = handleOf(rod);
  const color = keen ? lighten(PALETTE.brass, 0.5) : PALETTE.brass;
  const shaft = [vec.mix(rod.from, rod.to, 0.22), vec.mix(rod.from, rod.to, 0.97)];
  drawLimb(pen, shaft, color, 6);
  line(
    pen,
    shaft.map(({ x, y }) => xy(x, y - 1.2)),
    '#fff8d0',
    1.4,
  );
  disc(pen, handle, HANDLE.radius, { stroke: darken(color, 0.68), width: 7.5 });
  disc(pen, handle, HANDLE.radius, { stroke: color, width: 5.5 });
  arc(pen, handle, HANDLE.radius, [3.4, 4.8], { stroke: '#fff8d0', width: 1.6 });
}

export function drawGlass(pen: Pen, rods: readonly Rod[]): void {
  for (const [color, width] of [
    [darken(PALETTE.deep, 0.3), 8.5],
    [PALETTE.glass, 6],
    ['#9fd0f5', 2],
  ] as const) {
    for (const { from, to } of rods) line(pen, [from, to], color, width);
  }
}

/** The origin is the middle of its brim. */
export function drawCup(pen: Pen, mood: 'hopeful' | 'glad' | 'wrecked'): void {
  const [brim, base] = [CELL.width / 2 + CUP.taper + 2, CELL.width / 2 - 2];
  const outline = [xy(-brim, 0), xy(-base, CUP.height + 2), xy(base, CUP.height + 2), xy(brim, 0)];
  polygon(
    pen,
    outline,
    linear(pen, xy(-brim, 0), xy(brim, 0), ['#ffffff70', '#ffffff18', fade(PALETTE.cup, 0.4)]),
  );
  drawLimb(pen, outline, PALETTE.cup, 5);
  drawLimb(pen, [xy(-brim - 2, 0), xy(brim + 2, 0)], lighten(PALETTE.cup, 0.3), 6);
  for (const x of [-13, 13]) drawEye(pen, xy(x, 20), 7, xy(0, mood === 'hopeful' ? -1 : 0));
  const mouths = {
    hopeful: 'M-6 31Q0 39 6 31z',
    glad: 'M-10 30Q0 50 10 30z',
    wrecked: 'M-8 39Q0 27 8 39z',
  };
  shape(pen, mouths[mood], { fill: '#e0456f', stroke: INK, width: 1.6 });
}

/** From the cabinet's side to the middle of a shelf. */
const SHELF_GAP = 135;

function drawShelf(pen: Pen): void {
  BALL_COLORS.slice(0, 3).forEach((color, jar) => {
    const area = rect(-52 + 37 * jar, -38 - 9 * (jar % 2), 30, 38 + 9 * (jar % 2));
    box(pen, area, 7, { fill: '#ffffff55', stroke: '#ffffffb0', width: 1.5 });
    for (const place of range(6))
      sphere(pen, xy(area.x + 9 + 12 * (place % 2), -6 - 10 * Math.floor(place / 2)), 5.5, color);
    box(pen, rect(area.x + 2, area.y - 5, 26, 7), 2, outlined(PALETTE.bench, 1));
  });
  box(pen, rect(-64, 0, 128, 9), 4, outlined(PALETTE.bench, 1.4));
}

export function drawWallpaper(pen: Pen, area: Rect): void {
  box(pen, area, 0, downward(pen, area, [PALETTE.wall, '#f5b8ec']));
  sprinkle(area, 34, (spot, roll) => disc(pen, spot, 8 + 34 * roll, '#ffffff14'));
}

export function drawWorkshop(pen: Pen, area: Rect, vessel: Vessel): void {
  const [width, height, bench] = [
    vessel.columns * CELL.width,
    vessel.rows * CELL.height,
    benchOf(vessel),
  ];
  const top = rect(area.x, bench - 12, area.width, 200);
  const cabinet = rect(-4, -10, width + 8, height + 16);
  drawWallpaper(pen, area);
  // On a narrow screen only the shelves' tips would show.
  if (area.x < -SHELF_GAP) {
    placed(pen, xy(-SHELF_GAP, height * 0.45), () => drawShelf(pen));
    placed(pen, xy(width + SHELF_GAP, height * 0.75), () => drawShelf(pen));
  }
  box(pen, top, 0, downward(pen, top, [PALETTE.bench, darken(PALETTE.bench, 0.4)]));
  shadow(pen, xy((vessel.cup + 0.55) * CELL.width, bench), 70, 9);
  for (const column of range(vessel.columns).filter((other) => other !== vessel.cup)) {
    oval(pen, xy((column + 0.5) * CELL.width, bench - 1), 38, 8, {
      fill: INK,
      stroke: darken(PALETTE.bench, 0.3),
      width: 3,
    });
  }
  box(pen, shifted(cabinet, 7, 9), 14, '#3d2a8c38');
  box(pen, cabinet, 14, downward(pen, cabinet, [lighten(PALETTE.deep, 0.14), PALETTE.deep]));
  for (const column of range(vessel.columns))
    box(pen, rect(column * CELL.width + 12, 4, 9, height - 10), 5, '#ffffff12');
  drawGlass(pen, vessel.walls);
}
