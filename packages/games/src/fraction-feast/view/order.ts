/** A customer's speech bubble. */
import {
  box,
  centreOf,
  divide,
  type Pen,
  placed,
  rect,
  type Rect,
  shape,
  shifted,
  text,
  xy,
} from '@playloft/engine/stage';
import type { Fraction } from '../../kits/puzzles/fractions';
import { drawFraction } from '../../kits/puzzles/view/fraction';
import { t } from '../messages';
import { amountOf } from '../orders';
import type { Order } from '../state';

export const INK_BROWN = '#4a2414';

export function drawBubble(pen: Pen, bubble: Rect): void {
  const paper = { fill: '#ffffff', stroke: INK_BROWN, width: 2 };
  box(pen, shifted(bubble, 2, 4), 22, '#4a241430');
  box(pen, bubble, 22, paper);
  placed(pen, { x: bubble.x + 1.5, y: centreOf(bubble).y }, () =>
    shape(pen, 'M0-8L-18 16 0 14', paper),
  );
}

function drawTerms(pen: Pen, { first: [top, bottom], rest, wholes }: Order): void {
  const pies = wholes === 'mixed' ? Math.floor(top / bottom) : 0;
  const x = (rest ? -62 : 0) + (pies > 0 ? 18 : 0);
  if (pies > 0) drawFraction(pen, [pies, 1], xy(x - 38, 2), 52, INK_BROWN);
  drawFraction(pen, [top - pies * bottom, bottom], xy(x, 0), 56, INK_BROWN);
  if (!rest) return;
  const sign = rest.operation === '×' ? t('of', { context: 'a half of a third' }) : rest.operation;
  text(pen, sign, xy(pies > 0 ? 10 : 0, 0), {
    size: 38,
    weight: 700,
    color: '#e8502a',
    maxWidth: 64,
  });
  drawFraction(pen, rest.second, xy(62, 0), 56, INK_BROWN);
}

/** After a wrong plate, what was ordered lies over what was served, as two strips of one length. */
export function drawOrder(
  pen: Pen,
  bubble: Rect,
  order: Order,
  refused: Fraction | undefined,
): void {
  const { x, y } = centreOf(bubble);
  placed(pen, refused ? { x, y: y - 17, scale: 0.72 } : { x, y }, () => drawTerms(pen, order));
  if (!refused) return;
  const [top, bottom] = amountOf(order) ?? [0, 1];
  const [slices, parts] = refused;
  const strip = rect(bubble.x + 18, y + 16, bubble.width - 36, 11);
  const length = Math.ceil(Math.max(top / bottom, slices / parts));
  box(pen, strip, 3, '#efe2d0');
  box(pen, { ...strip, width: (strip.width * top) / bottom / length }, 3, '#2fae5a');
  divide(shifted(strip, 0, 14), length * parts, 1, 1.5 / length).forEach((part, slice) =>
    box(pen, part, 2, slice < slices ? '#1f8fff' : '#efe2d0'),
  );
}
