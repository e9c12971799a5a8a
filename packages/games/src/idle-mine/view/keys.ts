/** The game's buttons, which are called keys here. Most have a price. */
import {
  centreOf,
  drawSlab,
  fade,
  box,
  inset,
  type Pen,
  placed,
  type Target,
  text,
  textWidth,
  xy,
  blend,
} from '@playloft/engine/stage';
import type { Vec } from '@playloft/engine/rules';
import { shortSum } from './figures';
import { inked } from './ink';
import { PALETTE } from './palette';
import { drawCoin, drawStar } from './props';

export interface Key extends Target {
  /** With none, the key is only a place to tap. */
  color?: string;
  words?: string;
  price?: { amount: number; purse: number; inStars?: boolean };
  /** Painted round the origin, above the words. */
  emblem?: (pen: Pen) => void;
  /** Where a hand that teaches it points, if not at its middle. */
  spot?: Vec;
  /** There is something to be had behind it. */
  hasNews?: boolean;
  /** Holding it down presses it again and again. */
  repeats?: boolean;
}

export function drawSum(
  pen: Pen,
  amount: number,
  centre: Vec,
  size: number,
  inStars = false,
): void {
  const words = shortSum(amount);
  const style = { size, weight: 700, align: 'left' } as const;
  const left = centre.x - (textWidth(pen, words, style) + size) / 2;
  (inStars ? drawStar : drawCoin)(
    pen,
    xy(left + size * 0.4, centre.y),
    size * (inStars ? 0.52 : 0.42),
  );
  text(pen, words, xy(left + size, centre.y), style);
}

export function drawKey(pen: Pen, key: Key, isPressed: boolean): void {
  const { color, words = '', price, emblem } = key;
  if (!color) return;
  const area = inset(key.area, isPressed ? 2 : 0);
  const { x, y } = centreOf(area);
  const isShort = !!price && price.purse < price.amount;
  box(pen, area, 11, inked(PALETTE.ink, 3));
  drawSlab(pen, area, isShort ? blend(color, PALETTE.panel, 0.72) : color, 10);
  if (isShort) {
    // How near she is to affording it.
    const width = ((area.width - 16) * price.purse) / price.amount;
    box(
      pen,
      { x: area.x + 8, y: area.y + area.height - 8, width, height: 3 },
      1.5,
      fade(PALETTE.gold, 0.9),
    );
  }
  placed(pen, { opacity: isShort ? 0.8 : 1 }, () => {
    if (price) {
      text(pen, words, xy(x, y - 11), { size: 12 });
      drawSum(pen, price.amount, xy(x, y + 5), area.width < 64 ? 12 : 14, price.inStars);
    } else if (emblem) {
      placed(pen, { x, y: y - 8 }, () => emblem(pen));
      text(pen, words, xy(x, y + 12), { size: 11 });
    } else text(pen, words, xy(x, y - 2), { size: 16 });
  });
  if (!key.hasNews) return;
  const corner = { x: area.x + area.width - 13, y: area.y - 3, width: 15, height: 15 };
  box(pen, corner, 8, inked(PALETTE.alarm));
  text(pen, '!', centreOf(corner), { size: 12, weight: 700 });
}
