/** The table itself, and what is printed on its cloth. */
import { range, TAU, type Vec } from '@playloft/engine/rules';
import {
  darken,
  disc,
  fade,
  lighten,
  linear,
  oval,
  type Paint,
  type Pen,
  placed,
  radial,
  rect,
  rectAround,
  scatter,
  shape,
  text,
  wrap,
  xy,
} from '@playloft/engine/stage';
import { HEARTS } from '../../kits/cards/deck';
import { drawPip } from '../../kits/cards/view/faces';
import { drawWornCloth } from '../../kits/looks/view/worn';
import type { House } from '../house';
import { t } from '../messages';
import type { Seen } from '../state';
import type { Layout } from './layout';
import type { Decor } from './rooms';

export const PALETTE = {
  gold: '#ffd166',
  rose: '#ff4d6d',
  wine: '#b3123f',
  paper: '#fffaf0',
  ink: '#2a1b3d',
  mint: '#7df0b4',
};

const RAIL = 15;
const HALVES = [
  'M0 10C-4 5-10.4 1-10.4-4A5.4 5.4 0 0 1 0-5.5L-2-2L1.5 1L-1 4.5z',
  'M0 10C4 5 10.4 1 10.4-4A5.4 5.4 0 0 0 0-5.5L-2-2L1.5 1L-1 4.5z',
];

export function paintTable(pen: Pen, { table, centre }: Layout, { cloth, wood }: Decor): void {
  const { radiusX, radiusY } = table;
  const ring = (inset: number, paint: Paint): void =>
    oval(pen, table.centre, radiusX - inset, radiusY - inset, paint);
  const sheen = [darken(wood, 0.2), lighten(wood, 0.28), wood, darken(wood, 0.35)];
  ring(-3, fade('#0a0618', 0.25));
  ring(0, {
    fill: linear(pen, xy(centre.x - radiusX, 0), xy(centre.x + radiusX, 0), sheen),
    stroke: darken(wood, 0.6),
    width: 1.5,
  });
  ring(3, { stroke: fade('#ffffff', 0.28), width: 1.5 });
  ring(7, { stroke: fade(darken(wood, 0.5), 0.35), width: 0.8, dash: [70, 14, 26, 9] });
  ring(10.5, { stroke: fade(darken(wood, 0.5), 0.3), width: 0.8, dash: [34, 20, 90, 12] });
  const pool = [lighten(cloth, 0.14), cloth, darken(cloth, 0.6)];
  ring(RAIL, {
    fill: radial(pen, centre, Math.max(radiusX, radiusY) * 1.05, pool),
    stroke: PALETTE.gold,
    width: 1.6,
  });
  placed(pen, {}, () => {
    pen.beginPath();
    pen.ellipse(table.centre.x, table.centre.y, radiusX - RAIL - 1, radiusY - RAIL - 1, 0, 0, TAU);
    pen.clip();
    drawWornCloth(pen, rectAround(table.centre, 2 * radiusX, 2 * radiusY), 220, 0.2);
  });
  ring(RAIL + 4, { stroke: fade('#0a0618', 0.2), width: 7 });
  ring(RAIL + 16, { stroke: fade(PALETTE.gold, 0.3), width: 1, dash: [5, 4] });

  const nap = rect(centre.x - radiusX, table.centre.y - radiusY, 2 * radiusX, 1.3 * radiusY);
  scatter(nap, 2600).forEach(({ x, y }, index) => {
    const out = Math.hypot(
      (x - centre.x) / (radiusX - RAIL),
      (y - table.centre.y) / (radiusY - RAIL),
    );
    const fleck = xy(x + 4 * Math.sin(index * index), y + 3 * Math.abs(Math.cos(index * 7)));
    if (out < 0.98) disc(pen, fleck, 0.6, fade(index % 2 ? '#ffffff' : '#000000', 0.07));
  });

  const inlay = fade(PALETTE.gold, 0.16);
  for (const radius of [44, 64]) disc(pen, centre, radius, { stroke: inlay, width: 1.2 });
  drawPip(pen, HEARTS, centre, 26, inlay);
  for (const step of range(16)) {
    placed(pen, { ...centre, angle: (step * TAU) / 16 }, () =>
      drawPip(pen, step % 4, xy(0, -54), 4.5, inlay),
    );
  }
}

/** A heart 20 units wide, whose halves lean `apart` from 0 to 1. */
export function drawHeart(pen: Pen, centre: Vec, scale: number, apart: number): void {
  if (apart === 0) return drawPip(pen, HEARTS, centre, 10 * scale, PALETTE.rose);
  HALVES.forEach((half, index) => {
    const side = 2 * index - 1;
    const fill = index ? darken(PALETTE.rose, 0.12) : PALETTE.rose;
    placed(
      pen,
      { x: centre.x + side * apart * 2.5 * scale, y: centre.y, angle: side * apart * 0.25, scale },
      () => shape(pen, half, { fill, stroke: PALETTE.paper, width: 0.6 }),
    );
  });
}

function customsOf({ passing, jack, queenBreaks, firstBlood, moonSubtracts }: House): string[] {
  return [
    !passing && t('No passing'),
    jack && t('Jack of diamonds −10'),
    queenBreaks && t('Queen breaks hearts'),
    firstBlood && t('No safe first trick'),
    moonSubtracts && t('Moon −26'),
  ].filter((custom) => custom !== false);
}

/** On either side of the trick: whether hearts are broken, and the game that is being played. */
export function drawNotes(pen: Pen, { places, centre, bar }: Layout, seen: Seen): void {
  const reach = Math.min(bar.width / 2 - 36, 190);
  const top = Math.max(centre.y - 4, (places[1]?.plate.y ?? 0) + 62);
  const style = { size: 11, color: fade(PALETTE.paper, 0.85), weight: 500 };
  drawHeart(pen, xy(centre.x - reach, top), 1.1, seen.broken ? 0.7 : 0);
  text(
    pen,
    seen.broken ? t('Broken', { context: 'hearts may be led' }) : t('Not broken'),
    xy(centre.x - reach, top + 22),
    style,
  );

  const hand = seen.sheet.length + (seen.step === 'scoring' || seen.step === 'over' ? 0 : 1);
  const customs = customsOf(seen.house).flatMap((custom) =>
    wrap(pen, custom, reach * 0.9 - 50, style),
  );
  const first = top - 2 - 3 * customs.length;
  text(pen, t('Hand {hand}', { hand }), xy(centre.x + reach, first), {
    size: 14,
    color: PALETTE.gold,
  });
  [t('Game to {limit}', { limit: seen.house.limit }), ...customs].forEach((words, row) => {
    text(
      pen,
      words,
      xy(centre.x + reach, first + 16 + 12 * row),
      row ? { ...style, color: PALETTE.gold } : style,
    );
  });
}
