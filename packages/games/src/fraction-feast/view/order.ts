/** A customer's speech bubble. */
import {
  box,
  centreOf,
  divide,
  ORIGIN,
  type Pen,
  placed,
  rect,
  type Rect,
  shape,
  shifted,
  text,
  xy,
} from '@playloft/engine/stage';
import { type Fraction, written } from '../../kits/puzzles/fractions';
import { drawFraction } from '../../kits/puzzles/view/fraction';
import { t } from '../messages';
import { amountOf } from '../orders';
import type { Order } from '../state';

export const INK_BROWN = '#4a2414';

export function wishOf({ first, rest }: Order): string {
  if (!rest) return written(first);
  const [one, other] = [written(first), written(rest.second)];
  return rest.operation === '×'
    ? t('{one} of {other}', { one, other })
    : `${one} ${rest.operation} ${other}`;
}

export function drawBubble(pen: Pen, bubble: Rect): void {
  const paper = { fill: '#ffffff', stroke: INK_BROWN, width: 2 };
  box(pen, shifted(bubble, 2, 4), 22, '#4a241430');
  box(pen, bubble, 22, paper);
  placed(pen, { x: bubble.x + 1.5, y: centreOf(bubble).y }, () =>
    shape(pen, 'M0-8L-18 16 0 14', paper),
  );
}

function drawTerms(pen: Pen, { first, rest }: Order): void {
  drawFraction(pen, first, xy(rest ? -62 : 0, 0), 56, INK_BROWN);
  if (!rest) return;
  const sign = rest.operation === '×' ? t('of', { context: 'a half of a third' }) : rest.operation;
  text(pen, sign, ORIGIN, { size: 38, weight: 700, color: '#e8502a', maxWidth: 64 });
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
  box(pen, strip, 3, '#efe2d0');
  box(pen, { ...strip, width: (strip.width * top) / bottom }, 3, '#2fae5a');
  divide(shifted(strip, 0, 14), parts, 1, 1.5).forEach((part, slice) =>
    box(pen, part, 2, slice < slices ? '#1f8fff' : '#efe2d0'),
  );
}
