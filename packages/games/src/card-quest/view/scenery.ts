/** The three slopes: forest, crags and snow. */
import { at, range } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  downward,
  oval,
  type Pen,
  type Rect,
  rect,
  scatter,
  xy,
} from '@playloft/engine/stage';
import { drawCloud, drawHills, drawTree } from '../../kits/arcade/view/scenery';
import { drawPeaks } from '../../kits/sports/view/horizons';

const LOOKS = [
  {
    sky: ['#4fb0f5', '#d5f2ff'],
    rock: '#8fa8d6',
    hills: '#4fa86a',
    ground: '#86cf5c',
    firs: '#2a8f5c',
  },
  {
    sky: ['#7a6ad6', '#ffc9a0'],
    rock: '#9c7fb8',
    hills: '#8f7f9c',
    ground: '#c2ad9c',
    firs: '#5c7f6a',
  },
  {
    sky: ['#1f2a7a', '#7fa8e6'],
    rock: '#5c74b8',
    hills: '#a8c2ec',
    ground: '#e6f0ff',
    firs: '#4f86a8',
  },
];

export function paintSlope(pen: Pen, area: Rect, slope: number, horizon: number): void {
  const { sky, rock, hills, ground, firs } = at(LOOKS, slope);
  const { x, y, width, height } = area;
  const above = rect(x, y, width, horizon - y);
  const below = rect(x, horizon, width, y + height - horizon);
  box(pen, above, 0, downward(pen, above, sky));
  for (const cloud of range(Math.ceil(width / 190)))
    drawCloud(pen, {
      x: 60 + 190 * cloud,
      y: horizon - 105 + 22 * (cloud % 2),
      scale: 0.6,
      opacity: 0.8,
    });
  drawPeaks(pen, rect(x, horizon - 115, width, 115), rock, '#ffffff');
  drawHills(pen, rect(x, horizon - 34, width, 36), hills, 10, 3);
  box(pen, below, 0, downward(pen, below, [ground, darken(ground, 0.22)]));
  for (const fir of range(Math.ceil(width / (46 + 40 * slope))))
    drawTree(
      pen,
      {
        x: 10 + (46 + 40 * slope) * fir,
        y: horizon + 4 + 3 * (fir % 2),
        scale: 0.5 + 0.12 * (fir % 3),
      },
      firs,
      'fir',
    );
  scatter({ ...below, y: horizon + 14 }, 60).forEach((spot, index) => {
    if (index % 3) oval(pen, spot, 7 + (index % 9), 2.5, darken(ground, 0.14));
    else disc(pen, xy(spot.x, spot.y), 2, '#ffffffb0');
  });
}
