/** Glass tubes on a reef. A tube hangs from the middle of its mouth, at the origin. */
import { at, createRng, range, sum } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  downward,
  fade,
  inset,
  lighten,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  polygon,
  type Rect,
  rect,
  shape,
  type Size,
  star,
  text,
  wholeOf,
} from '@playloft/engine/stage';
import { t } from '../messages';
import { lengthOf, MEASURE, TUBE_WIDTH } from './layout';

export const PALETTE = {
  surface: '#1592d6',
  deep: '#0a1f5c',
  sand: '#e9c98b',
  glass: '#dff6ff',
  cork: '#d79a58',
  murk: '#33456b',
};

export const POTIONS = [
  { name: t('red'), color: '#ff4560', symbol: 'M0 6C-11-1-5-9 0-4C5-9 11-1 0 6z' },
  { name: t('yellow'), color: '#ffd92e', symbol: 'M0-7l2 5 5 0-4 4 2 5-5-3-5 3 2-5-4-4 5 0z' },
  { name: t('green'), color: '#3ddc6b', symbol: 'M0-6L7 5H-7z' },
  { name: t('violet'), color: '#a45cff', symbol: 'M3-7a7 7 0 1 0 3 11a8 8 0 0 1-3-11z' },
  { name: t('orange'), color: '#ff8c26', symbol: 'M-5-5h10v10h-10z' },
  { name: t('cyan'), color: '#4ff0f0', symbol: 'M0-7C8 2 5 7 0 7S-8 2 0-7z' },
  { name: t('pink'), color: '#ff9ad5', symbol: 'M-2-7h4v5h5v4h-5v5h-4v-5h-5v-4h5z' },
  { name: t('blue'), color: '#3566ff', symbol: 'M0-7L6 0 0 7-6 0z' },
  { name: t('white'), color: '#f6f1e4', symbol: 'M-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0' },
  { name: t('brown'), color: '#9c5a2e', symbol: 'M2-8L-5 1h4l-1 7 7-9h-4z' },
];

export interface Layer {
  /** Null while it is too murky to see. */
  color: number | null;
  /** A whole measure is 1. */
  depth: number;
}

export function drawReef(pen: Pen, size: Size): void {
  const { width, height } = size;
  const sea = inset(wholeOf(size), -10);
  const rng = createRng(4);
  box(pen, sea, 0, downward(pen, sea, [PALETTE.surface, [0.45, '#0c4a9c'], PALETTE.deep]));
  const shaft = downward(pen, sea, [fade('#ffffff', 0.16), [0.8, fade('#ffffff', 0)]]);
  for (let x = -60; x < width; x += rng.range(70, 130)) {
    polygon(
      pen,
      [
        { x, y: -10 },
        { x: x + 30, y: -10 },
        { x: x + 190, y: height },
        { x: x + 110, y: height },
      ],
      shaft,
    );
  }
  for (const _ of range(7)) {
    const fish = {
      x: rng.range(0, width),
      y: rng.range(60, height * 0.8),
      scale: rng.range(0.7, 1.4),
    };
    placed(pen, fish, () =>
      shape(pen, 'M12 0Q0-10-9-1l-7-5v12l7-5Q0 10 12 0z', fade(PALETTE.deep, 0.3)),
    );
  }
  for (let x = 0; x < width; x += rng.range(18, 60)) {
    const weed = { x, y: height, scale: rng.range(0.5, 1.3), angle: rng.range(-0.15, 0.15) };
    placed(pen, weed, () =>
      shape(pen, 'M0 0C-14-25 14-40 0-62S6-90 2-100', { stroke: fade('#12a58f', 0.4), width: 8 }),
    );
  }
  for (let x = 0; x < width + 90; x += 110)
    oval(pen, { x, y: height + 10 }, 95, rng.range(24, 38), darken(PALETTE.sand, 0.35));
  for (const [x, color] of [
    [22, '#ff6f8f'],
    [width - 26, '#ffa14d'],
  ] as const) {
    placed(pen, { x, y: height }, () =>
      shape(pen, 'M0 0v-48M0-14q-16-2-15-24M0-22q15-2 14-20M-12-24l-10-6', {
        stroke: color,
        width: 7,
      }),
    );
  }
  star(
    pen,
    { x: width * 0.72, y: height - 11 },
    9,
    { fill: '#ff8c6b', stroke: '#ff8c6b', width: 3 },
    { waist: 0.4 },
  );
}

export function drawShelf(pen: Pen, shelf: Rect): void {
  const plank = { ...shelf, x: shelf.x - 4, width: shelf.width + 8 };
  box(pen, { ...plank, y: plank.y + 4 }, 6, darken(PALETTE.sand, 0.55));
  box(pen, plank, 6, downward(pen, plank, [lighten(PALETTE.sand, 0.3), PALETTE.sand]));
}

/** The liquid lies level however the tube is tilted, and `spill` from 0 to 1 brings it to the lip. */
function drawLiquid(
  pen: Pen,
  layers: readonly Layer[],
  length: number,
  tilt: number,
  spill: number,
): void {
  const lean = Math.abs(Math.sin(tilt)) * (TUBE_WIDTH / 2);
  const floor = length * Math.cos(tilt) + lean * 0.5;
  const full = sum(layers.map(({ depth }) => depth));
  const resting = MEASURE * Math.cos(tilt);
  const step = resting + spill * ((floor - lean * 0.6) / Math.max(full, 1) - resting);
  let level = floor;
  placed(pen, { angle: -tilt }, () => {
    for (const { color, depth } of layers) {
      const potion = color === null ? undefined : at(POTIONS, color);
      const top = level - depth * step;
      box(
        pen,
        rect(-length - 30, top, 2 * length + 60, level - top + (level === floor ? 30 : 0.6)),
        0,
        potion?.color ?? PALETTE.murk,
      );
      const middle = (top + level) / 2;
      placed(
        pen,
        {
          x: -middle * Math.tan(tilt),
          y: middle,
          opacity: depth * Math.max(0, 1 - 2 * Math.abs(tilt)),
        },
        () => {
          if (potion) shape(pen, potion.symbol, fade(darken(potion.color, 0.7), 0.45));
          else text(pen, '?', ORIGIN, { size: 18, color: '#9db2dd' });
        },
      );
      level = top;
    }
    if (full > 0)
      box(pen, rect(-length - 30, level, 2 * length + 60, 3.5), 0, fade('#ffffff', 0.4));
  });
}

export function drawTube(
  pen: Pen,
  holds: number,
  layers: readonly Layer[],
  tilt = 0,
  spill = 0,
): void {
  const length = lengthOf(holds);
  const glass = rect(-TUBE_WIDTH / 2, 0, TUBE_WIDTH, length);
  const corners = [2, 2, 20, 20];
  box(pen, glass, corners, fade(PALETTE.glass, 0.14));
  pen.save();
  pen.clip();
  drawLiquid(pen, layers, length, tilt, spill);
  box(pen, rect(10, 0, 10, length), 0, fade(PALETTE.deep, 0.16));
  pen.restore();
  box(pen, glass, corners, { stroke: fade(PALETTE.glass, 0.9), width: 2.4 });
  line(
    pen,
    [
      { x: -13, y: 12 },
      { x: -13, y: length - 22 },
    ],
    fade('#ffffff', 0.4),
    3.5,
  );
  box(pen, rect(-24, -3, 48, 7), 3.5, PALETTE.glass);
}

export function drawCork(pen: Pen): void {
  shape(pen, 'M-18-14h36l-3 26h-30z', {
    fill: PALETTE.cork,
    stroke: darken(PALETTE.cork, 0.45),
    width: 2,
  });
  for (const [x, y] of [
    [-9, -7],
    [6, -9],
    [10, 3],
    [-3, 4],
  ] as const)
    disc(pen, { x, y }, 1.6, darken(PALETTE.cork, 0.3));
}
