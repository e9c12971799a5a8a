/** The land, and what stands on it. */
import { at, range, type Vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  chip,
  darken,
  disc,
  divide,
  downward,
  drawSlab,
  easeBack,
  formatScore,
  inset,
  lighten,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  pulse,
  type Rect,
  rect,
  rectAround,
  star,
  text,
  xy,
} from '@playloft/engine/stage';
import { drawLayers } from '../../kits/arcade/view/layers';
import { drawTree, sprinkle } from '../../kits/arcade/view/scenery';
import { drawCoin, INK, outlined } from '../../kits/arcade/view/toon';
import { drawBar, drawPips } from '../../kits/gauges/view/gauges';
import { type Animal, drawPortrait } from '../../kits/rivals/view/portrait';
import { CROPS, GROWING, MAKING, seasonOf, WORKS } from '../almanac';
import { hasAll, payFor, plotCost, stockOf, tally, yieldOf } from '../barn';
import { t } from '../messages';
import { BUSY, DONE, type Order, UNBUILT } from '../state';
import { stampGood, WORK_ART } from './goods';
import type { FarmStage } from './layout';

export const SEASONS = [
  { name: t('Spring'), grass: '#92d968', fleck: '#ffd0e6', leaf: '#ffb0d0' },
  { name: t('Summer'), grass: '#6fc84f', fleck: '#fff27a', leaf: '#35a04a' },
  { name: t('Autumn'), grass: '#ccbf58', fleck: '#e8702e', leaf: '#e8702e' },
  { name: t('Winter'), grass: '#e3eefa', fleck: '#ffffff', leaf: '#7fb0b8' },
];
const NEIGHBOURS: readonly Animal[] = [
  'rabbit',
  'frog',
  'fox',
  'owl',
  'bear',
  'panda',
  'cat',
  'tiger',
];

export function drawLand(pen: Pen, area: Rect, field: Rect, season: number): void {
  const { grass, fleck, leaf } = at(SEASONS, season);
  box(pen, area, 0, downward(pen, area, [lighten(grass, 0.15), darken(grass, 0.06)]));
  sprinkle(area, 160, (spot, roll) =>
    roll > 0.7
      ? star(pen, spot, 3.4, fleck, { waist: 0.6 })
      : line(pen, [spot, xy(spot.x + 1, spot.y - 4)], darken(grass, 0.18), 1.4),
  );
  for (const y of field.x > 100 ? [200, 250] : [])
    drawTree(pen, { x: area.width - (y === 200 ? 110 : 50), y, scale: 0.9 }, leaf);
  box(pen, inset(field, -4), 10, { stroke: '#b9854a', width: 3 });
  for (const post of range(Math.floor(field.width / 28) + 1))
    box(pen, rect(field.x - 3 + 28 * post, field.y - 11, 5, 12), 2, outlined('#f0d9a8', 1));
}

export function drawPrice(pen: Pen, centre: Vec, coins: number, isMet: boolean): void {
  const plate = chip(pen, formatScore(coins), xy(centre.x + 6, centre.y), {
    size: 13,
    background: isMet ? '#1f9a50' : '#17113aa0',
  });
  placed(pen, { x: plate.x - 2, y: centre.y, scale: 0.6 }, () => drawCoin(pen));
}

/** What grows wild where no plot has been dug. */
function drawMeadow(pen: Pen, area: Rect, index: number, season: number): void {
  const { grass, fleck } = at(SEASONS, season);
  const { x, y } = centreOf(area);
  placed(
    pen,
    { x: x + 9 * Math.sin(5 * index), y: y + 6, scale: xy(index % 2 ? 1 : -1, 1) },
    () => {
      drawLayers(pen, [
        index % 3 === 0
          ? ['M6 7L9-4L20-8L28-1L30 7z', '#b4bacc']
          : ['M4 7Q0-6 11-6Q16-15 23-7Q34-6 29 7z', darken(grass, 0.16)],
        ['M-22 7V-6M-10 7V-11M-16 7q-1-6-4-8M-4 7q1-6 4-8', darken(grass, 0.35), 1.6],
      ]);
      for (const spot of [xy(-22, -7), xy(-10, -12)]) {
        star(pen, spot, 5.5, outlined(fleck, 0.8), { waist: 0.65 });
        disc(pen, spot, 1.8, '#ffb02e');
      }
    },
  );
}

export function drawPlot(stage: FarmStage, pen: Pen, index: number, area: Rect): void {
  const { state, timeMs, tweens } = stage;
  const plot = state.plots[index];
  const { x, y } = centreOf(area);
  if (!plot) {
    if (index > state.plots.length) return drawMeadow(pen, area, index, seasonOf(state.day));
    box(pen, area, 9, { stroke: '#3a5a2070', width: 1.5, dash: [5, 5] });
    return drawPrice(pen, xy(x, y), plotCost(state), state.coins >= plotCost(state));
  }
  const good = CROPS[plot.crop];
  const last = CROPS[plot.last];
  box(pen, area, 9, { fill: good ? '#7a4c2e' : '#a06a3f', stroke: '#5a3418', width: 1.5 });
  for (const row of [-0.22, 0.22])
    line(
      pen,
      [xy(area.x + 8, y + row * area.height), xy(area.x + area.width - 8, y + row * area.height)],
      '#00000022',
      4,
    );
  if (!good)
    return (
      last &&
      stampGood(stage, pen, last, {
        x: area.x + area.width - 11,
        y: area.y + area.height - 11,
        scale: 0.45,
        opacity: 0.5,
      })
    );
  const count = yieldOf(state, good, plot);
  const grown = tweens.value(`plot ${index}`, 1 - plot.daysLeft / (GROWING[good].days + 1), {
    from: 0,
    durationMs: 400,
    easing: easeBack,
  });
  for (const plant of range(count)) {
    const spot = {
      x: x + (plant - (count - 1) / 2) * area.width * 0.29,
      y,
      scale: (grown * Math.min(area.height, 56)) / 42,
      angle: 0.08 * Math.sin(timeMs / 400 + index + plant),
    };
    if (plot.daysLeft === 0) stampGood(stage, pen, good, spot);
    else
      placed(pen, spot, () =>
        drawLayers(pen, [['M0 14V2Q-16 2-14-11Q0-12 0 2Q2-15 15-14Q16 0 0 2z', '#6fdc6a']]),
      );
  }
  if (plot.daysLeft === 0) return;
  stampGood(stage, pen, good, { x: area.x + 11, y: area.y + 11, scale: 0.5 });
  drawPips(pen, {
    first: xy(x - 4 * (GROWING[good].days - 1), area.y + area.height - 6),
    gap: 8,
    lit: GROWING[good].days - plot.daysLeft,
    total: GROWING[good].days,
    color: '#ffe680',
  });
}

export function drawWork(stage: FarmStage, pen: Pen, work: number, area: Rect): void {
  const { state, timeMs } = stage;
  const good = at(WORKS, work);
  const { needs, rank, cost } = MAKING[good];
  const phase = at(state.works, work);
  const { x, y } = centreOf(area);
  const scale = Math.min(area.width, area.height + 4) / 62;
  const foot = xy(x, area.y + area.height - 8);
  const squash = phase === BUSY ? 0.05 * Math.sin(timeMs / 160 + work) : 0;
  // An orchard stands on the ground of all but the next to come.
  if (
    phase === UNBUILT &&
    work > WORKS.findIndex((one) => MAKING[one].rank > state.rank) &&
    rank > state.rank
  )
    return drawTree(
      pen,
      { x, y: foot.y, scale: scale * (0.72 + 0.08 * (work % 3)) },
      at(SEASONS, seasonOf(state.day)).leaf,
    );
  oval(pen, xy(x, y + 16 * scale), 27 * scale, 8 * scale, '#5a4a1030');
  placed(
    pen,
    {
      x,
      y: y - 4,
      scale: xy(scale * (1 + squash), scale * (1 - squash)),
      opacity: phase === UNBUILT ? 0.3 : 1,
    },
    () => {
      stage.cached(pen, `work ${good}`, rectAround(ORIGIN, 68), (sprite) =>
        drawLayers(sprite, WORK_ART[good][1]),
      );
      if (WORK_ART[good][1].some(([, color]) => color === '#9a6238'))
        stampGood(stage, pen, good, { x: 9, y: 6, scale: 0.55 });
    },
  );
  if (phase === UNBUILT)
    return rank > state.rank
      ? void chip(pen, t('Rank {rank}', { rank: rank + 1 }), foot, {
          size: 10,
          background: '#17113a70',
        })
      : drawPrice(pen, foot, cost, state.coins >= cost);
  if (phase === BUSY) return;
  const shown = phase === DONE ? [good] : needs;
  const lift = phase === DONE ? 4 * pulse(timeMs, 600) : 0;
  box(
    pen,
    rectAround(xy(x, foot.y - lift), 18 * shown.length + 8, 21),
    10,
    outlined(phase === DONE ? '#fff27a' : hasAll(state, needs) ? '#c8f7b8' : '#ffffff', 1),
  );
  shown.forEach((one, index) =>
    stampGood(stage, pen, one, {
      x: x + 18 * (index - (shown.length - 1) / 2),
      y: foot.y - lift,
      scale: phase === DONE ? 0.8 : 0.52,
    }),
  );
}

export function drawOrder(stage: FarmStage, pen: Pen, order: Order, area: Rect): void {
  const isReady = hasAll(stage.state, order.goods);
  const { y } = centreOf(area);
  const wants = tally(order.goods);
  drawSlab(pen, area, isReady ? '#c8f7b8' : '#fffaf0');
  placed(pen, { x: area.x + 17, y: y - 8, scale: 0.52 }, () =>
    drawPortrait(pen, at(NEIGHBOURS, order.guest), isReady ? 'happy' : 'calm'),
  );
  text(pen, formatScore(payFor(order)), xy(area.x + 17, y + 15), {
    size: 13,
    weight: 700,
    color: '#a8690a',
    maxWidth: 28,
  });
  drawBar(pen, rect(area.x + 8, area.y + 3, area.width - 16, 3), order.daysLeft / 8, '#ffb020');
  divide(rect(area.x + 32, area.y, area.width - 35, area.height), wants.length, 1, 0).forEach(
    (slot, index) => {
      const [good, count] = at(wants, index);
      const stock = stockOf(stage.state, good);
      stampGood(stage, pen, good, {
        x: centreOf(slot).x,
        y: y - 7,
        scale: Math.min(0.9, slot.width / 33),
      });
      text(pen, `${Math.min(stock, count)}/${count}`, xy(centreOf(slot).x, y + 16), {
        size: 12,
        weight: 700,
        color: stock >= count ? '#14864a' : INK,
      });
    },
  );
}
