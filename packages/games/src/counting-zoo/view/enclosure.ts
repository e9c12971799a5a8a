/** An animal at home, its thought, and the two trays on the counter before it. */
import { at, range, type Vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  disc,
  divide,
  inset,
  ORIGIN,
  type Pen,
  placed,
  type Placement,
  rect,
  shape,
  star,
  text,
  xy,
} from '@playloft/engine/stage';
import { INK, lit, outlined } from '../../kits/arcade/view/toon';
import { PAPER } from '../../kits/playroom/view/gallery';
import type { Figure } from '../../kits/storybook/figures';
import { drawFigure, drawSetting } from '../../kits/storybook/view/ink';
import { isFull, MEALS_TO_FILL, type Work } from '../rules';
import { answerTo, type Order, RESIDENTS } from '../zoo';
import { drawHeap, FOODS } from './food';

export const TRAYS = [rect(2.5, 68, 46, 30), rect(51.5, 68, 46, 30)];
export const BUBBLE = rect(58, 14, 39, 28);
export const MOUTH = xy(32, 34);

export const isComparing = ({ task }: Order): boolean => task === 'more' || task === 'fewer';

/** In rows of five, so that a number's shape can be learnt. */
export function spotsOn(tray: number, count: number, rows: number): Vec[] {
  return divide(inset(at(TRAYS, tray), 1.5), 5, rows, 0)
    .slice(0, count)
    .map(centreOf);
}

export function foodSpots({ order, given }: Work, count = given): Vec[] {
  const rows = Math.max(2, Math.ceil(Math.max(order.left, order.right) / 5));
  const [left, right] =
    order.task === 'give'
      ? [Math.min(10, count), Math.max(0, count - 10)]
      : [order.left, order.right];
  return [...spotsOn(0, left, rows), ...spotsOn(1, right, rows)];
}

function figures(pen: Pen, words: string, spot: Vec, size: number, color = INK): void {
  placed(pen, { ...spot, scale: size / 30 }, () =>
    text(pen, words, ORIGIN, { size: 30, weight: 700, color }),
  );
}

export function drawHat(pen: Pen): void {
  shape(pen, 'M-7 0L0-17L7 0Q0 3-7 0z', lit(pen, '#ff5fa2', 10, 0.7));
  for (const spot of [xy(-2, -3), xy(2.5, -6), xy(-0.5, -10)]) disc(pen, spot, 1.2, '#fff3a8');
  disc(pen, xy(0, -17), 2.4, outlined('#ffd83f', 0.6));
}

/** Where a hat sits on the animals that are seen from the side. */
const CROWNS: Partial<Record<Figure, Vec>> = {
  zebra: xy(18, -27),
  turtle: xy(25, -12),
  giraffe: xy(12, -28),
  elephant: xy(11, -24),
  unicorn: xy(9, -22),
  rabbit: xy(0, -14),
  penguin: xy(0, -30),
};

export function drawResident(pen: Pen, home: Work, placement: Placement, timeMs?: number): void {
  const { figure } = at(RESIDENTS, home.animal);
  placed(pen, placement, () => {
    drawFigure(pen, figure, {}, timeMs);
    if (isFull(home))
      placed(pen, { ...(CROWNS[figure] ?? xy(0, -25)), angle: 0.12 }, () => drawHat(pen));
  });
}

export function drawGrounds(pen: Pen, animal: number): void {
  drawSetting(pen, at(RESIDENTS, animal).setting, PAPER, 0.3);
  box(pen, PAPER, 0, '#ffffff38');
  box(pen, rect(-1, 56, 102, 2.5), 0, outlined('#e8b878', 0.4));
  for (const post of range(12))
    placed(pen, { x: 9 * post, y: 51 }, () =>
      shape(pen, 'M-2 16V2L0 0L2 2V16z', outlined('#f5d09a', 0.4)),
    );
}

export function drawCounter(pen: Pen, meals: number): void {
  box(pen, rect(-1, 65.5, 102, 36), 0, { fill: '#c9854a', stroke: '#7a4a24', width: 0.7 });
  for (const tray of TRAYS) box(pen, tray, 4, { fill: '#fffaf0', stroke: '#e8d2a8', width: 1 });
  box(pen, rect(55.5, 1.5, 43.5, 10), 5, '#3a2f58b0');
  for (const meal of range(MEALS_TO_FILL))
    star(pen, xy(61.5 + 8 * meal, 6.5), 3.8, outlined(meal < meals ? '#ffd83f' : '#9a92b8', 0.5));
}

export function drawThought(pen: Pen, { order, animal }: Work): void {
  const { food } = at(RESIDENTS, animal);
  const middle = centreOf(BUBBLE);
  const cloud = outlined('#ffffff', 0.6);
  disc(pen, xy(53, 40), 1.6, cloud);
  disc(pen, xy(57, 36.5), 2.6, cloud);
  box(pen, BUBBLE, 11, cloud);
  if (isComparing(order)) {
    const [large, small] = [xy(middle.x - 7, middle.y), xy(middle.x + 12, middle.y + 4)];
    const wantsMore = order.task === 'more';
    disc(pen, wantsMore ? large : small, wantsMore ? 11.5 : 6.5, {
      fill: '#d8f7c0',
      stroke: '#3fae54',
      width: 1,
    });
    placed(pen, { ...large, y: large.y - 1.5, scale: 0.17, opacity: wantsMore ? 1 : 0.25 }, () =>
      drawHeap(pen, food, 3),
    );
    placed(pen, { ...small, scale: 0.17, opacity: wantsMore ? 0.25 : 1 }, () =>
      drawHeap(pen, food, 1),
    );
  } else if (order.task === 'add' || order.task === 'take') {
    const { left, right } = order;
    figures(
      pen,
      order.task === 'add' ? `${left}+${right}` : `${left + right}−${right}`,
      xy(middle.x, middle.y - 5),
      12,
    );
    figures(pen, '= ?', xy(middle.x, middle.y + 7), 12, '#e8503a');
  } else {
    figures(
      pen,
      order.task === 'give' ? String(answerTo(order)) : '?',
      xy(middle.x - 8, middle.y),
      18,
      '#e8503a',
    );
    placed(pen, { x: middle.x + 10, y: middle.y, scale: 0.33 }, () => FOODS[food](pen));
  }
}

/** `spotFor` says where each piece of food is, on its way to its place. */
export function drawMeal(
  pen: Pen,
  home: Work,
  spotFor: (place: number, spot: Vec) => Vec = (_, spot) => spot,
): void {
  const { order, isHelped, animal } = home;
  const isCrowded = Math.max(order.left, order.right) > 10;
  if (order.task === 'give' && (isHelped || animal < 2))
    for (const spot of foodSpots(home, answerTo(order)))
      disc(pen, spot, 3.9, { stroke: '#c9a878', width: 0.5, dash: [1, 1.2] });
  foodSpots(home).forEach((place, index) => {
    const isEaten = order.task === 'take' && index >= order.left;
    const spot = isEaten ? place : spotFor(index, place);
    placed(pen, { ...spot, scale: isCrowded ? 0.18 : 0.23, opacity: isEaten ? 0.35 : 1 }, () =>
      FOODS[at(RESIDENTS, animal).food](pen),
    );
    if (isEaten)
      return placed(pen, spot, () =>
        shape(pen, 'M-3-3L3 3M3-3L-3 3', { stroke: '#e8503a', width: 1 }),
      );
    if (!isHelped && order.task !== 'give') return;
    const [tag, isSecond] = [
      xy(spot.x + 1.5, spot.y + (isCrowded ? 1 : 4)),
      isComparing(order) && index >= order.left,
    ];
    disc(pen, tag, 2.5, '#3a2f58');
    figures(pen, String(index + 1 - (isSecond ? order.left : 0)), tag, 3.7, '#ffffff');
  });
}
