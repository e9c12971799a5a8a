/** Jewel blocks in a twilight sky. Blocks are drawn around the origin, 40 units wide. */
import { at, createRng, range } from '@playloft/engine/rules';
import {
  blend,
  box,
  clipped,
  darken,
  disc,
  downward,
  fade,
  glow,
  type Grid,
  inset,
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
  rectAround,
  shape,
  shifted,
  type Size,
  sphere,
  star,
  wholeOf,
} from '@playloft/engine/stage';
import { type Block, CELLS, columnOf, rowOf } from '../board';

export const JEWELS = ['#ff4d6d', '#ff9a2e', '#ffd53d', '#35d98a', '#33b5ff', '#b46bff'];
export const PALETTE = { night: '#1d1250', frame: '#6a4fe0', ice: '#bdf0ff', gold: '#ffd23f' };

/** The top and the horizon of each stage's sky. */
const SKIES: [string, string][] = [
  ['#34208f', '#d65db1'],
  ['#1f3fa3', '#4fc3e8'],
  ['#5a1c8a', '#ff8a5c'],
  ['#3b1268', '#e0456f'],
  ['#123a78', '#6fe3d0'],
  ['#22166b', '#8f6bff'],
];

export const BLOCK_UNITS = 40;
export const BLOCK_AREA = rectAround(ORIGIN, BLOCK_UNITS);

const GEM = 'M-7-9h14l6 7L0 12-13-2z';
const GEM_FACETS = 'M-13-2h26M-7-9l2 7L0-9l5 7 2-7M-5-2L0 12 5-2';
const CRACKS = 'M-4-18l3 10-6 6 8 5-2 15M-1-8l10-2 8 3M1 3l9 4 3 10M-7-2l-10 2';

export function colorOf({ color, kind }: Block): string {
  return kind === 'ice' || kind === 'cracked' ? PALETTE.ice : at(JEWELS, color);
}

function drawJewel(pen: Pen, color: string): void {
  const body = inset(BLOCK_AREA, 0.8);
  const face = inset(body, 5.5);
  const corner = (x: number, y: number): { x: number; y: number } => ({ x: x * 20, y: y * 20 });
  clipped(pen, body, 7, () => {
    box(pen, body, 0, darken(color, 0.38));
    polygon(pen, [corner(-1, -1), corner(1, -1), ORIGIN], lighten(color, 0.55));
    polygon(pen, [corner(-1, -1), corner(-1, 1), ORIGIN], lighten(color, 0.2));
    polygon(pen, [corner(1, -1), corner(1, 1), ORIGIN], darken(color, 0.18));
  });
  box(
    pen,
    face,
    4,
    linear(pen, face, corner(0.6, 0.7), [lighten(color, 0.22), color, darken(color, 0.06)]),
  );
  shape(pen, 'M-10-4v-3a3 3 0 0 1 3-3h6', { stroke: fade('#ffffff', 0.7), width: 2.2 });
  box(pen, body, 7, { stroke: fade(darken(color, 0.7), 0.55), width: 1 });
}

export function drawGem(pen: Pen): void {
  placed(pen, { x: 0.8, y: 1.8 }, () => shape(pen, GEM, fade(PALETTE.night, 0.4)));
  const fill = linear(pen, { x: -8, y: -9 }, { x: 6, y: 10 }, ['#ffffff', '#a5f1ff']);
  shape(pen, GEM, { fill, stroke: '#1b5fa8', width: 1.6 });
  shape(pen, GEM_FACETS, { stroke: '#45a9dd', width: 0.9 });
  star(pen, { x: 9, y: -9 }, 5, '#ffffff', { points: 4, waist: 0.28 });
}

function drawBomb(pen: Pen): void {
  shape(pen, 'M5-5q2-7 7-6', { stroke: '#fff3d6', width: 2.2 });
  line(pen, [ORIGIN, { x: 4.5, y: -5.5 }], '#2a2447', 6);
  sphere(pen, { x: -1.5, y: 2.5 }, 10.5, '#37305c');
  star(
    pen,
    { x: 12, y: -11 },
    6,
    { fill: '#fff6b0', stroke: '#ff6a1f', width: 1.2 },
    { points: 6 },
  );
}

function drawFrost(pen: Pen, cracked: boolean): void {
  if (cracked) return shape(pen, CRACKS, { stroke: '#2b76b0', width: 1.7 });
  for (const arm of range(6)) {
    placed(pen, { angle: (arm * Math.PI) / 3 }, () => {
      shape(pen, 'M0 0v-11M-3-9l3 3 3-3', { stroke: '#3f95cf', width: 1.7 });
    });
  }
}

export function drawBlock(pen: Pen, block: Block): void {
  drawJewel(pen, colorOf(block));
  if (block.kind === 'gem') drawGem(pen);
  if (block.kind === 'bomb') drawBomb(pen);
  if (block.kind === 'ice' || block.kind === 'cracked') drawFrost(pen, block.kind === 'cracked');
}

function drawPeaks(
  pen: Pen,
  { width, height }: Size,
  tallest: number,
  color: string,
  seed: number,
): void {
  const rng = createRng(seed);
  for (let x = -20; x < width + 60; x += rng.range(45, 80)) {
    const tip = { x, y: height - tallest * rng.range(0.45, 1) };
    const reach = (height - tip.y) * 0.62;
    const foot = (dx: number): { x: number; y: number } => ({ x: x + dx, y: height + 8 });
    polygon(pen, [foot(-reach), tip, foot(reach)], color);
    polygon(pen, [foot(-reach), tip, foot(reach * 0.15)], lighten(color, 0.08));
  }
}

export function drawSky(pen: Pen, size: Size, stageIndex: number): void {
  const [top, horizon] = at(SKIES, stageIndex % SKIES.length);
  const { width, height } = size;
  const sky = inset(wholeOf(size), -10);
  box(pen, sky, 0, downward(pen, sky, [darken(top, 0.25), [0.4, top], horizon]));
  glow(pen, { x: width * 0.15, y: height * 0.85 }, height * 0.6, lighten(horizon, 0.4), 0.45);
  const rng = createRng(7);
  for (const index of range(70)) {
    const spot = { x: rng.range(0, width), y: rng.range(0, height * 0.75) };
    const shine = fade('#ffffff', rng.range(0.25, 0.85));
    if (index % 7 === 0) star(pen, spot, rng.range(3, 6), shine, { points: 4, waist: 0.25 });
    else disc(pen, spot, rng.range(0.5, 1.3), shine);
  }
  drawPeaks(pen, size, height * 0.42, blend(top, horizon, 0.5), 3);
  oval(pen, { x: width / 2, y: height }, width, height * 0.16, fade(horizon, 0.18));
  drawPeaks(pen, size, height * 0.24, darken(top, 0.2), 11);
}

export function drawPanel(pen: Pen, area: Rect, radius: number): void {
  box(pen, area, radius, {
    fill: fade(PALETTE.night, 0.62),
    stroke: fade('#ffffff', 0.16),
    width: 1.5,
  });
}

export function drawBoard(pen: Pen, grid: Grid): void {
  const frame = inset(grid.area, -10);
  box(pen, shifted(inset(frame, -2), 2, 9), 22, fade('#0a0424', 0.35));
  box(pen, shifted(frame, 0, 5), 20, darken(PALETTE.frame, 0.5));
  box(
    pen,
    frame,
    20,
    downward(pen, frame, [
      lighten(PALETTE.frame, 0.35),
      [0.1, PALETTE.frame],
      darken(PALETTE.frame, 0.15),
    ]),
  );
  box(pen, inset(frame, 1), 19, { stroke: fade('#ffffff', 0.3), width: 1.2 });
  box(pen, inset(grid.area, -3.5), 13, darken(PALETTE.night, 0.5));
  for (const cell of range(CELLS)) {
    const well = inset(grid.cell(cell), 1.3);
    const floor = lighten(PALETTE.night, (columnOf(cell) + rowOf(cell)) % 2 === 0 ? 0.07 : 0.035);
    box(pen, well, 7, darken(floor, 0.3));
    box(pen, rect(well.x, well.y + 2, well.width, well.height - 2), 7, floor);
  }
}
