/** The banquets' gadgets, each drawn round the origin. */
import { range, vec } from '@playloft/engine/rules';
import {
  box,
  disc,
  downward,
  glow,
  line,
  ORIGIN,
  type Pen,
  placed,
  rect,
  shape,
  thereAndBack,
  xy,
} from '@playloft/engine/stage';
import { drawLayers, ellipse, type Layer } from '../../kits/arcade/view/layers';
import { drawLimb, lit, outlined } from '../../kits/arcade/view/toon';
import { STEAM, tiltOf, tossOf } from '../kitchenware';
import type { Anchor, Fixture, Wok } from '../state';

const CHINA = '#f4f8ff';
const GLAZE = '#2f6fe0';

export const STEAMER: readonly Layer[] = [
  ['M-40 14h80v14q-40 9-80 0z', '#c98f45'],
  ['M-43 0h86v15q-43 9-86 0z', '#efbf72'],
  [ellipse(0, 0, 43, 7), '#8a5a2a'],
  ['M-28-3v6M-14-5v10M0-6v12M14-5v10M28-3v6M-30 11h8M22 11h8', '#f7dca2', 2],
];

const TEACUP: readonly Layer[] = [
  [ellipse(0, 24, 32, 6), GLAZE],
  ['M24-4q20-4 14 10q-4 8-18 6', CHINA, 5],
  ['M-28-10h56q0 34-28 34t-28-34z', CHINA],
  [ellipse(0, -10, 28, 7), '#7a4fd8'],
  ['M-18 6q6-6 12 0t12 0t12 0M-10-10q10-5 20 0', GLAZE, 2.4],
];

/** Its spout points to the right. */
export const TEAPOT: readonly Layer[] = [
  ['M-22-10q-22-4-17 12q3 9 18 8', CHINA, 5],
  ['M16-6L40-9V9L16 14z', CHINA],
  [ellipse(40, 0, 4, 9), '#7a4fd8'],
  [ellipse(0, 2, 26, 22), CHINA],
  [`M-14-16q14-14 28 0z${ellipse(0, -26, 4)}`, GLAZE],
  ['M-18 5q6-6 12 0t12 0t12 0', GLAZE, 2.4],
];

export const WOK: readonly Layer[] = [
  ['M38-2l22-8', '#c98445', 7],
  ['M-42-4h84q-6 28-42 28t-42-28z', '#6f7699'],
  ['M-42-4h84M-30 5q6 10 16 12', '#d5dbf5', 3],
];

export function drawSteamer(pen: Pen, timeMs: number): void {
  const column = rect(-STEAM.halfWidth, -STEAM.height, 2 * STEAM.halfWidth, STEAM.height);
  box(pen, column, 20, downward(pen, column, ['#ffffff08', '#ffffff45']));
  for (const puff of range(9)) {
    const rise = (timeMs / 1100 + puff * 0.37) % 1;
    const spot = { x: 26 * ((puff % 3) - 1), y: -rise * (STEAM.height - 20) };
    placed(pen, { ...spot, opacity: 0.6 * thereAndBack(rise) }, () =>
      shape(pen, 'M0 0q-7-7 0-13t0-13', { stroke: '#ffffff', width: 3.5 }),
    );
  }
  drawLayers(pen, STEAMER);
}

export function drawTeaSet(pen: Pen, { kind, angle }: Fixture): void {
  glow(pen, ORIGIN, 52, '#b58cff', 0.55);
  if (kind === 'teacup') return drawLayers(pen, TEACUP);
  placed(pen, { angle, scale: xy(1, Math.cos(angle) < 0 ? -1 : 1) }, () => drawLayers(pen, TEAPOT));
}

export function drawWok(pen: Pen, wok: Wok): void {
  if (!wok.isUsed) {
    for (const x of [-16, 16, 0])
      placed(pen, { x, y: 38 }, () => shape(pen, 'M0 0q-13-6 0-24q13 18 0 24z', '#ff9a2b'));
  }
  if (wok.heldTicks !== null) {
    const aim = [0.08, 0.22].map((seconds) => vec.scale(tossOf(wok), seconds));
    line(pen, aim, '#7dffd4', 4, [1, 10]);
  }
  placed(pen, { angle: tiltOf(wok) }, () => drawLayers(pen, WOK));
}

export function drawTrolley(pen: Pen, { toHoist, x }: Anchor): void {
  drawLimb(pen, [xy(0, -12), xy(toHoist, -12)], '#c9d2e8', 4);
  disc(pen, xy(toHoist, -12), 6, outlined('#ffd23f', 1.4));
  for (const side of [-11, 11]) {
    disc(pen, xy(side, -17), 7, outlined('#565a78', 1.4));
    line(pen, [xy(side, -17), vec.add(xy(side, -17), vec.fromAngle(x / 7, 5))], '#ffffff', 2);
  }
  box(pen, rect(-21, -12, 42, 24), 7, lit(pen, '#4fd6c0', 22, 2));
  placed(pen, { scale: xy(toHoist < 0 ? -1 : 1, 1) }, () =>
    shape(pen, 'M-9-6l6 6l-6 6M2-6l6 6l-6 6', { stroke: '#ffffff', width: 3 }),
  );
}
