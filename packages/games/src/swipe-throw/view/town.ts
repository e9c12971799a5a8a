/** The two courts in town: an alley by day and a rooftop by night. The props are in metres. */
import { at, createRng, range } from '@playloft/engine/rules';
import {
  blend,
  box,
  disc,
  glow,
  headline,
  ORIGIN,
  type Pen,
  placed,
  type Rect,
  rect,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { drawCloud } from '../../kits/arcade/view/scenery';
import { drawCity, drawStars, drawSun, drawWash, footing } from '../../kits/sports/view/horizons';
import type { Lens } from '../../kits/perspective/view/lens';
import { t } from '../messages';
import { BACK_Z } from './floor';
import { PALETTE } from './layout';

const BRICK = { width: 0.8, height: 0.32, rows: 17, columns: 32 };
const WASHING = ['#ffffff', '#ffd23f', '#4cc9f0', '#ff8fb8'];
const SPLASH =
  'M-1.5 0Q-1.9-.8-.9-.8Q-.4-1.3.3-.85Q1.6-1.1 1.5-.2Q1.9.6.9.7v.4h-.12V.72Q0 .95-.6.7v.6h-.13V.7Q-1.8.8-1.5 0z';

function drawWall(pen: Pen): void {
  const rng = createRng(4);
  const { width, height, rows, columns } = BRICK;
  const top = -rows * height;
  box(pen, rect(-14, top, 28, -top), 0, '#8f4438');
  for (const brick of range(rows * columns)) {
    const row = Math.floor(brick / columns);
    const x = ((brick % columns) - columns / 2 + (row % 2) / 2) * width;
    const color = blend('#d9704a', '#a8483c', rng.next() * 0.6 + row / 45);
    box(pen, rect(x, top + row * height + 0.02, width - 0.04, height - 0.04), 0, color);
  }
  box(pen, rect(-14, top - 0.2, 28, 0.24), 0, '#e8d5bd');
  box(pen, rect(-14, -0.3, 28, 0.3), 0, '#5d5470');
}

function drawBin(pen: Pen): void {
  shape(pen, 'M-.36 0L-.42-1H.42L.36 0z', { fill: '#8fa3b8', stroke: PALETTE.ink, width: 0.04 });
  shape(pen, 'M-.2-.15v-.7M0-.15v-.7M.2-.15v-.7', { stroke: '#61748f', width: 0.05 });
  shape(pen, 'M-.48-1Q0-1.3.48-1z', { fill: '#b4c4d6', stroke: PALETTE.ink, width: 0.04 });
}

function drawCat(pen: Pen): void {
  shape(pen, 'M-.25 0Q-.3-.4-.14-.5L-.2-.88-.05-.76H.07L.2-.88.16-.5Q.3-.4.25 0z', PALETTE.ink);
  shape(pen, 'M.2-.05Q.55 0 .45.45', { stroke: PALETTE.ink, width: 0.09 });
  for (const x of [-0.07, 0.08]) disc(pen, xy(x, -0.63), 0.035, PALETTE.gold);
}

export function drawAlley(pen: Pen, area: Rect, lens: Lens): void {
  drawWash(pen, area, ['#2fa8f0', '#d6f4ff', '#d6f4ff']);
  for (const share of [0.2, 0.8]) drawCloud(pen, { x: area.width * share, y: 50 + 20 * share });
  lens.at(pen, { x: 0, y: 0, z: BACK_Z }, () => {
    drawWall(pen);
    for (const [x, y, words, color] of [
      [-2.3, -1.9, t('SWISH'), '#12b5a8'],
      [6.6, -2.4, t('HOOPS'), '#8b4df0'],
    ] as const) {
      placed(pen, { x, y, angle: -0.12 }, () => {
        shape(pen, SPLASH, color);
        placed(pen, { scale: 0.03 }, () =>
          headline(pen, words, ORIGIN, { size: 28, color: PALETTE.gold }),
        );
      });
    }
    for (const x of [2.7, -6.4])
      star(pen, xy(x, -2.5), 0.7, { fill: '#ff5d8f', stroke: '#ffffff', width: 0.08 });
    shape(pen, 'M-14-5.1H14', { stroke: PALETTE.ink, width: 0.03 });
    for (const [index, x] of [-8.5, -7.4, -3.5, -2.5, 3.2, 5, 8.8].entries())
      placed(pen, { x, y: -5.1 }, () =>
        shape(
          pen,
          'M-.25 0H.25L.48.25.33.38.25.3V.8H-.25V.3L-.33.38-.48.25z',
          at(WASHING, index % WASHING.length),
        ),
      );
    for (const x of [-8, 2.3, 3.3]) placed(pen, { x }, () => drawBin(pen));
    placed(pen, { x: 2.7, y: -5.62 }, () => drawCat(pen));
  });
}

function drawWaterTower(pen: Pen): void {
  shape(pen, 'M-.8 0L-.6-2M.8 0L.6-2M-.75-.6L.6-2M.75-.6L-.6-2', { stroke: '#151240', width: 0.1 });
  box(pen, rect(-0.85, -3.6, 1.7, 1.65), 0.1, '#5a3a7a');
  box(pen, rect(-0.85, -3.6, 0.35, 1.65), 0.1, '#7d55a0');
  shape(pen, 'M-1-3.55L0-4.3 1-3.55zM-.87-3.1H.87v.08H-.87zM-.87-2.45H.87v.08H-.87z', '#151240');
}

export function drawRooftop(pen: Pen, area: Rect, lens: Lens): void {
  drawWash(pen, area, ['#0d1450', '#2f3ba8', '#e060b0']);
  drawStars(pen, { ...area, height: area.height / 2 });
  drawSun(pen, xy(area.width * 0.8, area.height * 0.24), 20, '#dfe8ff');
  drawCity(pen, footing(area, area.height * 0.56), '#4a3fa0', '#a8b4ff70');
  drawCity(pen, footing(area, area.height * 0.36), '#221d66', '#ffd98a');
  lens.at(pen, { x: 0, y: 0, z: BACK_Z }, () => {
    for (const x of [-3.1, 8.2]) placed(pen, { x }, () => drawWaterTower(pen));
    box(pen, rect(-30, -0.7, 60, 0.72), 0, '#1c1850');
    shape(pen, 'M-30-.7H30', { stroke: '#3df0ff50', width: 0.25 });
    shape(pen, 'M-30-.7H30', { stroke: '#b8fbff', width: 0.06 });
    glow(pen, xy(3, -1.9), 1.5, '#ff4fb0', 0.7);
    shape(pen, 'M3-.7v-.6', { stroke: '#151240', width: 0.1 });
    star(pen, xy(3, -1.9), 0.7, { stroke: '#ffc2ea', width: 0.09 });
  });
}
