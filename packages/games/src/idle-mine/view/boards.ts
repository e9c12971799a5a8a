/** What does not scroll: the purse, the cards of the lift and the cart, and the next find. */
import { at } from '@playloft/engine/rules';
import {
  box,
  darken,
  downward,
  drawSlab,
  glow,
  inset,
  lighten,
  line,
  type Pen,
  placed,
  type Rect,
  rect,
  text,
  wrap,
  xy,
} from '@playloft/engine/stage';
import { DEPTHS, PERK_WORDS } from '../depths';
import { FIND_LEVEL, flowOf, rateOf } from '../economy';
import { t } from '../messages';
import { CART, LIFT, type Mine, shaftCount } from '../mine';
import { shortSum } from './figures';
import { drawFind, drawFindShadow } from './finds';
import { drawLayers, inked } from './ink';
import { nameOf } from './orders';
import { PALETTE } from './palette';
import { CAGE_BACK, CAGE_FRONT, drawCart, drawCoin, drawHeap } from './props';
import type { Sight } from './sight';

const { ink, cream, gold, panel, alarm, timber } = PALETTE;

export function drawPlanks(pen: Pen, area: Rect, radius = 0): void {
  const wood = darken(timber, 0.3);
  box(pen, area, radius, {
    fill: downward(pen, area, [wood, darken(wood, 0.22)]),
    stroke: ink,
    width: 3,
  });
  for (let y = area.y + 27; y < area.y + area.height - 16; y += 27) {
    line(pen, [xy(area.x + 3, y), xy(area.x + area.width - 3, y)], '#2b181030', 1.5);
  }
}

export function drawWell(pen: Pen, area: Rect): void {
  box(pen, area, 11, { fill: darken(panel, 0.3), stroke: lighten(panel, 0.12), width: 1.5 });
}

export function drawParagraph(
  pen: Pen,
  words: string,
  area: Rect,
  size: number,
  color = cream,
  align: CanvasTextAlign = 'left',
): void {
  const style = { size, color, align, weight: 500 };
  const x = align === 'left' ? area.x : area.x + area.width / 2;
  wrap(pen, words, area.width, style).forEach((part, row) => {
    text(pen, part, xy(x, area.y + size * (0.6 + row * 1.2)), style);
  });
}

function drawPurse(pen: Pen, { stage, layout }: Sight): void {
  const { x, y, height } = layout.purse;
  const { state, tweens } = stage;
  const cash = tweens.chase('cash', state.cash, 60);
  const pace = state.whistleTicks > 0 ? 2 : 1;
  const income = flowOf(state, 'managed').perSecond * pace;
  drawWell(pen, layout.purse);
  drawCoin(pen, xy(x + 22, y + height / 2), 14);
  const shown = Math.abs(cash - state.cash) < 1 ? state.cash : cash;
  const style = { align: 'left', weight: 700 } as const;
  const sumY = y + height * (income > 0 ? 0.36 : 0.5);
  text(pen, shortSum(shown), xy(x + 43, sumY), { ...style, size: height * 0.48, color: gold });
  if (income === 0) return;
  const words = t('+{sum} a second', { sum: shortSum(income) });
  text(pen, words, xy(x + 43, y + height * 0.77), { align: 'left', size: 12, color: cream });
}

function drawCarrier(pen: Pen, station: number): void {
  if (station === CART) return drawCart(pen, 1, gold, 0);
  drawLayers(pen, CAGE_BACK);
  drawHeap(pen, -16, 1, gold);
  drawLayers(pen, CAGE_FRONT);
}

function drawCard(pen: Pen, mine: Mine, station: number, area: Rect): void {
  const isSlowest = flowOf(mine).slowest === station;
  const { level } = at(mine.stations, station);
  const isRoomy = area.width > 200;
  const x = area.x + (isRoomy ? 56 : 35);
  const middle = area.y + area.height / 2;
  box(pen, area, 11, inked(ink, 3));
  drawSlab(pen, area, isSlowest ? '#ffd2bd' : '#f2dfb8', 10);
  const scale = isRoomy ? 0.76 : 0.56;
  placed(pen, { x: (area.x + x) / 2, y: middle + 27 * scale, scale }, () =>
    drawCarrier(pen, station),
  );
  const style = { align: 'left', color: ink, size: isRoomy ? 15 : 12.5 } as const;
  const top = middle - (isSlowest ? 17 : 10);
  text(pen, t('{station} {level}', { station: nameOf(station), level }), xy(x, top), {
    ...style,
    weight: 700,
  });
  text(pen, t('{sum}/s', { sum: shortSum(rateOf(mine, station)) }), xy(x, top + 16), style);
  if (!isSlowest) return;
  box(pen, rect(x - 1, middle + 8, 54, 15), 7, darken(alarm, 0.12));
  text(pen, t('Slowest'), xy(x + 26, middle + 15.5), { size: 12 });
}

function drawNotice(pen: Pen, mine: Mine, area: Rect): void {
  const depth = DEPTHS.findIndex((_, index) => !mine.finds.includes(index));
  const next = DEPTHS[depth];
  const spot = xy(area.x + 40, area.y + area.height / 2);
  const room = { ...inset(area, 10), x: area.x + 80, width: area.width - 86 };
  drawWell(pen, area);
  glow(pen, spot, 40, gold, 0.5);
  placed(pen, { ...spot, scale: 0.58 }, () =>
    next ? drawFindShadow(pen, depth, ink) : drawFind(pen, DEPTHS.length - 1),
  );
  const title = next ? t('Next find') : t('All found!');
  text(pen, title, xy(room.x, room.y + 7), { size: 15, color: gold, align: 'left' });
  if (!next)
    return drawParagraph(pen, t('The mine is yours to grow.'), { ...room, y: room.y + 20 }, 12);
  const task =
    depth < shaftCount(mine)
      ? t('{name}, level {level}', { name: next.name, level: FIND_LEVEL })
      : t('Dig to {name}', { name: next.name });
  drawParagraph(
    pen,
    t('{task}. {perk}.', { task, perk: PERK_WORDS[next.perk] }),
    { ...room, y: room.y + 20 },
    12,
  );
}

export function drawBoards(pen: Pen, sight: Sight): void {
  const { stage, layout } = sight;
  for (const board of layout.boards) drawPlanks(pen, board);
  drawPurse(pen, sight);
  for (const station of [LIFT, CART])
    drawCard(pen, stage.state, station, at(layout.cards, station));
  if (layout.notice) drawNotice(pen, stage.state, layout.notice);
}
