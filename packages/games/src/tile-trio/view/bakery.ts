import { at } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  darken,
  disc,
  divide,
  downward,
  oval,
  type Pen,
  placed,
  type Rect,
  rect,
  rectAround,
  shape,
  shifted,
  sphere,
  xy,
} from '@playloft/engine/stage';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { drawEye, drawLimb, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import type { Sticker } from '../../kits/stickers/names';
import { drawPlain } from '../../kits/stickers/view/art';

/** A biscuit is 50 units square. */
export const BISCUIT = 50;
export const PICTURES: readonly Sticker[] = [
  'heart',
  'star',
  'ladybird',
  'fish',
  'fir',
  'butterfly',
  'rocket',
  'toadstool',
  'chick',
  'whale',
  'rainbow',
  'pig',
  'turtle',
  'cake',
];
const ICINGS: Record<string, string> = {
  vanilla: '#fffdf4',
  rose: '#ffeaf2',
  pistachio: '#ecfbdc',
};
const DOUGH = '#e8b068';

/** With no kind it is face down. */
export function drawBiscuit(
  pen: Pen,
  look: string,
  kind: number | undefined,
  isCovered: boolean,
): void {
  const whole = rect(-24, -25, 48, 52);
  box(pen, shifted(whole, 1.5, 2.5), 11, '#3a180a40');
  box(pen, whole, 11, outlined(darken(DOUGH, 0.2), 1.2));
  box(pen, rect(-24, -25, 48, 47), 11, DOUGH);
  if (kind === undefined)
    for (const hole of divide(rectAround(xy(0, -2), 33), 3, 3))
      disc(pen, centreOf(hole), 1.8, darken(DOUGH, 0.35));
  else {
    box(pen, rect(-20.5, -21.5, 41, 40), 9, ICINGS[look] ?? '#fffdf4');
    placed(pen, { y: -1.5, scale: 0.37 }, () => drawPlain(pen, at(PICTURES, kind)));
  }
  if (isCovered) box(pen, whole, 11, '#3a203078');
}

export function drawLookPortrait(pen: Pen, value: string): void {
  placed(pen, { scale: 1.6 }, () => drawBiscuit(pen, value, 0, false));
}

/** He stands on the origin. */
export function drawGingerbread(pen: Pen, cheer: number): void {
  const dough = '#c9803a';
  mirrored(pen, () => {
    drawLimb(pen, [xy(6, -26), xy(14, -8)], dough, 15);
    drawLimb(pen, [xy(6, -42), xy(27, -38 - 20 * cheer)], dough, 13);
    shape(pen, 'M8-8l3-4 3 2 3-4 3 1', { stroke: '#ffffff', width: 1.8 });
  });
  oval(pen, xy(0, -35), 15, 18, dough);
  for (const [y, color] of [
    [-39, '#f0405a'],
    [-28, '#3fc070'],
  ] as const)
    sphere(pen, xy(0, y), 3.6, color);
  disc(pen, xy(0, -66), 19, lit(pen, dough, 24, 2, xy(0, -66)));
  mirrored(pen, () => drawEye(pen, xy(7, -69), 3.8, xy(0, 0.6)));
  shape(pen, 'M-8-60q8 8 16 0', { stroke: '#ffffff', width: 2.4 });
}

export function drawKitchen(pen: Pen, area: Rect, counter: number): void {
  for (let x = area.x; x < area.x + area.width; x += 32)
    for (let y = counter - 32; y > area.y - 32; y -= 32)
      box(pen, rect(x, y, 32, 32), 0, {
        fill: (x + y) % 96 < 20 ? '#8fd8d8' : '#d6f4ee',
        stroke: '#ffffff',
        width: 2,
      });
  const table = { ...area, y: counter };
  box(pen, table, 0, downward(pen, table, ['#f2879a', '#d9567a']));
  sprinkle(table, 70, (spot) => disc(pen, spot, 4, '#ffffff50'));
  for (const [x, color] of [
    [area.x + 46, '#ffd23f'],
    [area.x + 92, '#ff7f5a'],
    [area.x + area.width - 60, '#8f7ae8'],
  ] as const) {
    box(pen, rect(x - 18, counter - 42, 36, 44), 8, lit(pen, color, 26, 1.3, xy(x, counter - 20)));
    box(pen, rect(x - 14, counter - 50, 28, 9), 3, outlined('#fff6e2', 1.2));
  }
}
