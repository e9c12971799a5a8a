import { at, TAU } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  downward,
  lighten,
  ORIGIN,
  oval,
  type Pen,
  placed,
  type Rect,
  rect,
  shape,
  shifted,
  text,
  xy,
} from '@playloft/engine/stage';
import { drawEye, drawLimb, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { t } from '../messages';

/** Each has a topping of its own, as well as a colour. */
export const FLAVOURS = [
  { name: t('butter'), color: '#ffc94a', topping: 'M-6-3l7-3 6 4-7 4z' },
  { name: t('strawberry'), color: '#ff6f8f', topping: 'M0 4C-12-2-5-8 0-3C5-8 12-2 0 4z' },
  {
    name: t('blueberry'),
    color: '#5f7ff0',
    topping: 'M-5-3a3 2.5 0 1 0 .1 0M5-3a3 2.5 0 1 0 .1 0M0-6a3 2.5 0 1 0 .1 0',
  },
  { name: t('mint'), color: '#5fd88f', topping: 'M-9 1Q-2-9 9-3Q2 6-9 1z' },
  {
    name: t('chocolate'),
    color: '#8a5538',
    topping: 'M-10-1l4-4 4 4 4-4 4 4 4-4v3l-4 4-4-4-4 4-4-4-4 4z',
  },
  {
    name: t('plum'),
    color: '#b870e8',
    topping: 'M0-6l2.5 4 6 .5-4.5 2.5 1.5 4L0 2.5-5.5 5-4 1-8.5-1.5l6-.5z',
  },
];
const TABLES: Record<string, string> = { teal: '#2fb0a8', coral: '#f0806a', indigo: '#5a5ac0' };

/** Stacks stay about this tall, however many they hold. */
export function thicknessFor(count: number): number {
  return Math.min(4.6, 34 / Math.max(1, count));
}

export function drawPancake(pen: Pen, flavour: number): void {
  const { color, topping } = at(FLAVOURS, flavour);
  oval(pen, xy(0, 3.5), 26, 17, outlined(darken(color, 0.14), 1));
  oval(pen, ORIGIN, 25.5, 16, lighten(color, 0.35));
  oval(pen, ORIGIN, 21, 12.5, color);
  placed(pen, { scale: 1.25 }, () => shape(pen, topping, outlined('#fffbee', 0.7)));
}

/** It lies on the top pancake, `rise` above the plate, where no stack in front can hide it. */
export function drawCount(pen: Pen, count: number, rise: number): void {
  const spot = xy(19, -7 - rise);
  disc(pen, spot, 9.5, outlined('#fffbee', 1.2));
  text(pen, String(count), spot, { size: 14, weight: 700, color: INK });
}

export function drawDish(pen: Pen): void {
  oval(pen, xy(1, 6), 32, 22, '#10203030');
  oval(pen, xy(0, 2), 31, 21, outlined('#ffffff', 0.7));
  oval(pen, xy(0, 2), 23, 15, { fill: '#eef2fa', stroke: '#cfd8ec', width: 1 });
}

export function drawLid(pen: Pen): void {
  disc(pen, xy(0, -25), 4, outlined('#d8dcec', 1.2));
  shape(pen, 'M-27 6Q-26-23 0-23T27 6Q22 19 0 19T-27 6z', lit(pen, '#c0c8e0', 26, 1.4));
}

export function drawDiner(pen: Pen, area: Rect, table: Rect, look: string): void {
  for (let x = 0; x < area.width; x += 36)
    for (let y = 0; y < area.height; y += 36)
      box(pen, rect(area.x + x, area.y + y, 37, 37), 0, (x + y) % 72 ? '#fff0dc' : '#f2a8a0');
  box(pen, shifted(table, 4, 10), 60, '#40182840');
  box(pen, table, 60, {
    fill: downward(pen, table, [
      lighten(TABLES[look] ?? '#2fb0a8', 0.15),
      TABLES[look] ?? '#2fb0a8',
    ]),
    stroke: '#e6eaf5',
    width: 6,
  });
}

export function drawLookPortrait(pen: Pen, value: string): void {
  disc(pen, ORIGIN, 46, TABLES[value] ?? '#2fb0a8');
  drawDish(pen);
  drawPancake(pen, 0);
}

/** She stands on the origin, and `toss` is how high her pancake is. */
export function drawCook(pen: Pen, toss: number): void {
  const skin = '#ffb8c4';
  shape(pen, 'M-22 0q-2-40 22-40t22 40z', lit(pen, '#ffffff', 30, 1.5, xy(0, -20)));
  drawLimb(pen, [xy(14, -24), xy(34, -26)], '#4a4468', 4);
  oval(pen, xy(50, -27), 18, 6, outlined('#4a4468', 1.3));
  placed(pen, { x: 50, y: -31 - 40 * toss, angle: TAU * toss, scale: xy(0.55, 0.3) }, () =>
    drawPancake(pen, 0),
  );
  disc(pen, xy(20, -24), 5.5, outlined(skin, 1.2));
  mirrored(pen, () => shape(pen, 'M10-66l14-7q3 10-4 16z', outlined(skin, 1.4)));
  oval(pen, xy(0, -50), 21, 18, lit(pen, skin, 24, 1.5, xy(0, -50)));
  shape(pen, 'M-12-65v-7a7 7 0 0 1 0-13q12-10 24 0a7 7 0 0 1 0 13v7z', outlined('#ffffff', 1.4));
  oval(pen, xy(0, -45), 8, 6, outlined('#ff8fa8', 1.2));
  mirrored(pen, () => {
    disc(pen, xy(3, -45), 1.4, INK);
    drawEye(pen, xy(10, -55), 3.4, xy(0.3, 0.3));
  });
}
