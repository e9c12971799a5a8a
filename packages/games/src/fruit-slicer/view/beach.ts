/** The beach, from afternoon to night, and the monkeys who throw. */
import { at, range, vec, type Vec } from '@playloft/engine/rules';
import {
  blend,
  darken,
  disc,
  glow,
  ORIGIN,
  oval,
  type Pen,
  placed,
  type Rect,
  rect,
  scatter,
  shape,
  thereAndBack,
  xy,
} from '@playloft/engine/stage';
import { drawCloud, drawHills, sprinkle } from '../../kits/arcade/view/scenery';
import { drawEye, drawLimb, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { drawPalm, drawSea, drawStars, drawSun, drawWash } from '../../kits/sports/view/horizons';

export const HOURS = [
  { sky: ['#1f9fd8', '#b8f0ec'], sea: '#16b0b8', sand: '#f5dca0', palm: '#1f8f5a', sun: '#fffbd6' },
  { sky: ['#4a78c8', '#ffd9a0'], sea: '#2a90b0', sand: '#f0c88a', palm: '#2a7a52', sun: '#fff0a8' },
  { sky: ['#5a3a98', '#ff9468'], sea: '#5a5aa8', sand: '#d9a078', palm: '#2a4a55', sun: '#ffd27a' },
  { sky: ['#10164a', '#3a4a98'], sea: '#1c2f78', sand: '#6f6a98', palm: '#142a48', sun: '#f2f4ff' },
] as const;
const FLAGS = ['#ff5c7a', '#ffd23f', '#5fe0c0', '#ffffff'];
const FUR = '#96582f';
const FACE = '#ffd9ad';

export function drawBeach(pen: Pen, area: Rect, hour: number): void {
  const { sky, sea, sand, palm, sun } = at(HOURS, hour);
  const { x, y, width, height } = area;
  const heavens = { ...area, height: height * 0.68 };
  const shore = y + height * 0.84;
  drawWash(pen, heavens, sky);
  if (hour === 3) drawStars(pen, heavens);
  else
    for (const spot of scatter({ ...heavens, height: height * 0.45 }, 4))
      drawCloud(pen, { ...spot, scale: 1.3, opacity: 0.35 });
  drawSun(pen, xy(x + width * 0.68, y + height * at([0.3, 0.48, 0.64, 0.25], hour)), 26, sun);
  drawHills(pen, rect(x, y + height * 0.6, width, height * 0.09), blend(palm, sky[1], 0.6), 44, 1);
  drawSea(pen, rect(x, y + height * 0.68, width, height * 0.2), sea, sun);
  drawHills(pen, rect(x, shore - 5, width, height), '#ffffff', 12, 3);
  drawHills(pen, rect(x, shore, width, height * 0.2), sand, 12, 3);
  sprinkle(rect(x, shore + 20, width, height * 0.14), 40, (spot, roll) =>
    disc(pen, spot, 1 + roll, darken(sand, 0.15)),
  );
  for (const side of [-1, 1])
    drawPalm(
      pen,
      {
        x: x + width / 2 + side * (width / 2 - 14),
        y: shore + 34,
        scale: xy(-side * 1.9, 2.1),
      },
      palm,
      darken(sand, 0.5),
    );
  const count = Math.round(width / 28);
  for (const flag of range(count)) {
    const share = (flag + 0.5) / count;
    placed(
      pen,
      { x: x + width * share, y: y + 6 + 34 * thereAndBack(share), angle: 0.5 * (0.5 - share) },
      () => {
        if (hour > 1) glow(pen, xy(0, 8), 26, at(FLAGS, flag % 4), 0.5);
        shape(pen, 'M-15 0H15', { stroke: '#fff3df', width: 1.5 });
        shape(pen, 'M-10 0H10L0 20z', at(FLAGS, flag % 4));
      },
    );
  }
}

/** From the waist up. `toss` raises his arms, from 0 to 1. */
export function drawMonkey(pen: Pen, toss: number, gaze: Vec): void {
  mirrored(pen, () => {
    const hand = vec.mix(xy(34, 28), xy(36, -30), toss);
    drawLimb(pen, [xy(12, 28), xy(32, 30 - 26 * toss), hand], FUR, 8);
    disc(pen, hand, 6.5, outlined(FACE, 1.4));
  });
  oval(pen, xy(0, 44), 20, 28, lit(pen, FUR, 28, 1.8, xy(0, 44)));
  range(7).forEach((bud) =>
    disc(pen, xy(6 * (bud - 3), 32 - (bud - 3) ** 2), 4.4, outlined(at(FLAGS, bud % 3), 0.8)),
  );
  mirrored(pen, () => {
    disc(pen, xy(25, -1), 9, outlined(FUR, 1.8));
    disc(pen, xy(26, -1), 5, FACE);
  });
  oval(pen, ORIGIN, 23, 22, lit(pen, FUR, 24, 1.8));
  shape(pen, 'M0-10q5-8 13-4t3 14q6 18-16 19q-22-1-16-19q-5-10 3-14t13 4z', FACE);
  shape(pen, 'M-4-21l2-8 3 6 4-5v7', FUR);
  for (const side of [-1, 1]) drawEye(pen, xy(7.5 * side, -5), 4.4, gaze);
  mirrored(pen, () => disc(pen, xy(2, 4), 1, INK));
  shape(
    pen,
    toss > 0.3 ? 'M-9 8H9q-2 9-9 9t-9-9z' : 'M-8 9q8 7 16 0q-8 4-16 0z',
    outlined('#c2304d', 1.2),
  );
}
