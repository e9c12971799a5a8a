/** Each station is drawn round the origin, in about 76 units. */
import { at } from '@playloft/engine/rules';
import {
  box,
  disc,
  glow,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  progress,
  pulse,
  rect,
  rectAround,
  shape,
  xy,
} from '@playloft/engine/stage';
import { drawCloud } from '../../kits/arcade/view/scenery';
import { lit, outlined } from '../../kits/arcade/view/toon';
import { drawBar, drawDial } from '../../kits/gauges/view/gauges';
import { isSameDish, menuOf } from '../days';
import { BURNT, isPanInUse, seatWanting, type Station } from '../kitchen';
import type { Dish } from '../state';
import { drawDish, drawFood, KITCHENS } from './food';
import type { DinerStage } from './layout';

function drawPan({ state, timeMs }: DinerStage, pen: Pen, pan: number): void {
  const cooked = state.pans[pan] ?? null;
  const food = at(at(KITCHENS, menuOf(state.level).kitchen).bases, pan % 2);
  box(
    pen,
    rectAround(ORIGIN, 78, 72),
    12,
    lit(pen, at(KITCHENS, menuOf(state.level).kitchen).counter, 70, 1.5),
  );
  if (!isPanInUse(state, pan)) return disc(pen, ORIGIN, 18, { stroke: '#3a3a58', width: 5 });
  if (cooked !== null) glow(pen, xy(0, 8), 42, '#ff8a1f', 0.7 + 0.3 * pulse(timeMs, 500));
  oval(pen, xy(0, 3), 34, 26, { fill: '#2f2b48', stroke: '#17132b', width: 3 });
  if (cooked === null)
    return placed(pen, { y: 2, scale: 0.7, opacity: 0.45 }, () => drawFood(pen, food));
  const isDone = cooked >= 1 && cooked < BURNT;
  const tint =
    cooked < 1
      ? (['#fff6e0', 0.7 * (1 - cooked)] as const)
      : (['#1a1018', cooked < BURNT ? 0.3 * progress(cooked, 2, 0.7) : 0.85] as const);
  placed(pen, { y: 2 - (isDone ? 4 * pulse(timeMs, 520) : 0) }, () => drawFood(pen, food, tint));
  if (cooked >= BURNT)
    return drawCloud(pen, { y: -22 - 5 * pulse(timeMs, 900), scale: 0.35 }, '#55506a');
  disc(pen, xy(27, -24), 12, '#ffffff');
  drawDial(
    pen,
    xy(27, -24),
    9,
    isDone ? (BURNT - cooked) / (BURNT - 1) : cooked,
    isDone ? '#ff5d3a' : '#35c875',
    4,
  );
  if (isDone) shape(pen, 'M23-24l3 3 5-6', { stroke: '#14864a', width: 2.4 });
}

export function drawPlateOf(pen: Pen, kitchen: number, dish: Dish | null): void {
  oval(pen, xy(2, 12), 38, 23, '#0a041824');
  oval(pen, xy(0, 8), 37, 23, { fill: '#ffffff', stroke: '#a9a2c4', width: 1.5 });
  oval(pen, xy(0, 8), 29, 17, { stroke: '#cfe0f5', width: 2 });
  if (dish) placed(pen, { y: 2, scale: 1.1 }, () => drawDish(pen, kitchen, dish));
}

export function drawBell(pen: Pen): void {
  shape(pen, 'M-3-14H3V-9H-3zM-17 8H17V13H-17z', outlined('#5a4a66', 1.2));
  shape(pen, 'M-15 8Q-15-10 0-10T15 8z', lit(pen, '#ffc928', 20, 1.4));
}

export const STATION_ART: Record<Station, (stage: DinerStage, pen: Pen, index: number) => void> = {
  pan: drawPan,
  plate({ state }, pen, plate) {
    const dish = state.plates[plate] ?? null;
    const isWanted =
      dish &&
      seatWanting(state, ({ dishes }) => dishes.some((wanted) => isSameDish(wanted, dish))) !==
        undefined;
    if (isWanted) glow(pen, xy(0, 6), 52, '#3dff9a', 1);
    if (dish && state.plate === plate) oval(pen, xy(0, 8), 41, 27, { stroke: '#ff9f1f', width: 4 });
    drawPlateOf(pen, menuOf(state.level).kitchen, dish);
  },
  topping({ state }, pen, topping) {
    const { kitchen, toppings } = menuOf(state.level);
    box(pen, rectAround(ORIGIN, 72, 60), 14, lit(pen, '#e0a45a', 60, 1.5));
    if (topping >= toppings) return box(pen, rectAround(ORIGIN, 24, 7), 3, '#8a5528');
    box(pen, rectAround(ORIGIN, 62, 50), 10, '#fff3dc');
    placed(pen, { x: 30 * (1 - topping), y: 15, scale: 1.9 }, () =>
      drawFood(pen, at(at(KITCHENS, kitchen).toppings, topping)),
    );
  },
  drink({ state }, pen) {
    const { kitchen, hasDrink } = menuOf(state.level);
    box(pen, rectAround(ORIGIN, 66, 72), 12, lit(pen, hasDrink ? '#e8584a' : '#a9a2c4', 60, 1.5));
    box(pen, rect(-25, -16, 50, 46), 7, '#3a3050');
    if (!hasDrink) return;
    if (state.brew !== null && state.brew < 1) line(pen, [xy(0, -16), xy(0, 4)], '#e8c08a', 3);
    placed(pen, { y: 11, opacity: state.brew === 1 ? 1 : 0.35 }, () =>
      drawFood(pen, at(KITCHENS, kitchen).drink),
    );
    drawBar(pen, rect(-22, -29, 44, 7), state.brew ?? 0, '#7dffb0', '#00000040');
  },
  bin(_stage, pen) {
    shape(pen, 'M-19-14H19L15 27H-15z', lit(pen, '#8f9ab8', 40, 1.5));
    shape(pen, 'M-8-6V20M0-6V20M8-6V20', { stroke: '#5a6488', width: 2 });
    shape(pen, 'M-23-14V-20H-7V-25H7V-20H23V-14z', outlined('#b8c2dc', 1.5));
  },
  bell: ({ state }, pen) =>
    placed(
      pen,
      { scale: 2, opacity: state.toCome > 0 && state.seats.includes(null) ? 1 : 0.4 },
      () => drawBell(pen),
    ),
};
