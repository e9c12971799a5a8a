/** The chalk slate: this visit's darts, and then the checkout or the cricket marks. */
import { at } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  disc,
  divide,
  downward,
  fade,
  formatScore,
  inset,
  ORIGIN,
  type Pen,
  placed,
  type Rect,
  rect,
  shape,
  shifted,
  text,
  xy,
} from '@playloft/engine/stage';
import { BULL } from '../board';
import { checkoutOf } from '../checkouts';
import { adviceFor, CLOSED, CRICKET_NUMBERS, isCountdown } from '../games';
import { DARTS_A_VISIT } from '../match';
import { t } from '../messages';
import type { Bed, Leg } from '../state';

const CHALK = '#f1f5ee';
const MARKS = ['', 'M-5 6L5-6', 'M-5 6L5-6M-5-6L5 6'];

export function nameOfBed({ number, times }: Bed): string {
  if (number === BULL) return times === 2 ? t('Bull') : formatScore(BULL);
  if (times === 0) return t('Miss');
  if (times === 1) return formatScore(number);
  return times === 2
    ? t('D{number}', { number, context: 'a double' })
    : t('T{number}', { number, context: 'a treble' });
}

function drawMarks(pen: Pen, area: Rect, { sides }: Leg): void {
  divide(area, CRICKET_NUMBERS.length, 1, 0).forEach((column, row) => {
    const { x, y } = centreOf(column);
    const isDead = sides.every(({ marks }) => marks[row] === CLOSED);
    text(pen, formatScore(at(CRICKET_NUMBERS, row)), xy(x, y), {
      size: 14,
      color: fade(CHALK, isDead ? 0.3 : 1),
    });
    sides.forEach(({ marks }, seat) =>
      placed(pen, { x, y: y + (seat === 0 ? -20 : 20) }, () => {
        const stroke = { stroke: seat === 0 ? '#8fd0ff' : '#ff9fc0', width: 2 };
        shape(pen, at(MARKS, Math.min(at(marks, row), 2)), stroke);
        if (marks[row] === CLOSED) disc(pen, ORIGIN, 9, stroke);
      }),
    );
  });
}

function adviceOf(leg: Leg): [caption: string, beds: Bed[]] {
  const route = isCountdown(leg.game) ? checkoutOf(at(leg.sides, leg.seat).count) : undefined;
  if (!route) return [t('Aim for'), [adviceFor(leg)]];
  const isOn = route.length <= DARTS_A_VISIT - leg.visit.length;
  return [isOn ? t('Checkout') : t('Set it up'), route];
}

export function drawSlate(pen: Pen, area: Rect, leg: Leg): void {
  box(pen, shifted(area, 3, 5), 8, '#0a041860');
  box(pen, area, 8, {
    fill: downward(pen, area, ['#2f4440', '#1f2f2e']),
    stroke: '#c99a58',
    width: 5,
  });
  const inner = inset(area, 8);
  divide({ ...inner, height: 28 }, DARTS_A_VISIT, 1, 6).forEach((slot, index) => {
    const dart = leg.visit[index];
    box(pen, slot, 6, { stroke: fade(CHALK, 0.35), width: 1.2, dash: [5, 4] });
    if (dart)
      text(pen, nameOfBed(dart), centreOf(slot), {
        size: 18,
        color: CHALK,
        maxWidth: slot.width - 6,
      });
  });
  const lower = rect(inner.x, inner.y + 32, inner.width, inner.height - 32);
  if (leg.game === 'cricket') return drawMarks(pen, lower, leg);
  if (leg.step.kind === 'over' || leg.step.kind === 'chalking') return;
  const [caption, beds] = adviceOf(leg);
  const { x, y } = centreOf(lower);
  text(pen, caption, xy(x, y - 17), { size: 14, color: fade(CHALK, 0.75), maxWidth: lower.width });
  beds.forEach((bed, index) => {
    const spot = xy(x + (index - (beds.length - 1) / 2) * 54, y + 11);
    text(pen, nameOfBed(bed), spot, {
      size: 24,
      weight: 700,
      color: index === 0 ? '#fff27a' : CHALK,
      maxWidth: 50,
    });
  });
}
