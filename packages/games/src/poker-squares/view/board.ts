/** The wooden board, the points of each line, and the panels round it. */
import { at, range, sum } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  darken,
  divide,
  downward,
  drawSlab,
  easeBack,
  fade,
  inset,
  lighten,
  line,
  type Pen,
  placed,
  type Rect,
  rectAround,
  scatter,
  shifted,
  type Stage,
  star,
  text,
  xy,
} from '@playloft/engine/stage';
import { cardOf, isRed, KING, markOf, rankOf, suitOf, SUITS } from '../../kits/cards/deck';
import { drawPip } from '../../kits/cards/view/faces';
import { drawFelt, drawSlot } from '../../kits/cards/view/felt';
import { HAND_NAMES, type HandName, handOf, POINTS, pointsOf } from '../hands';
import { t } from '../messages';
import { flushDrawOf, gainsOf } from '../prospects';
import { cardsIn, linesOf, type Move, openSquares, pointsByLine, type State } from '../rules';
import { starScoresOf } from '../tables';
import type { Layout } from './layout';

export type PokerStage = Stage<State, Move>;

export const PALETTE = {
  felt: '#0c7f86',
  back: '#f2a71b',
  gold: '#ffd23f',
  panel: '#06363f',
  wood: '#9a5a2b',
};
const PANEL = { fill: fade(PALETTE.panel, 0.9), stroke: darken(PALETTE.gold, 0.25), width: 1.5 };
const GOOD_POINTS = 10;

export function drawBoard(
  pen: Pen,
  area: Rect,
  { board, grid, squares, payPanel, gauge, chart }: Layout,
): void {
  const { felt, wood, gold } = PALETTE;
  drawFelt(pen, area, felt);
  box(pen, shifted(board, 3, 4), 12, '#02181c70');
  drawSlab(pen, { ...board, height: board.height + 2 }, wood, 12);
  for (const spot of scatter({ ...inset(board, 6), height: board.height - 60 }, 90))
    line(pen, [spot, xy(spot.x + 1, spot.y + 46)], '#3d1c0820', 1.2);
  box(pen, inset(grid, -3), 7, { fill: darken(felt, 0.28), stroke: darken(gold, 0.2), width: 1.5 });
  for (const square of squares) {
    drawSlot(pen, square);
    star(pen, centreOf(square), square.width / 5, '#ffffff0e', { points: 8, waist: 0.6 });
  }
  for (const panel of [payPanel, inset(gauge, -2), ...(chart ? [inset(chart, -5)] : [])])
    box(pen, panel, 8, PANEL);
}

function drawPayTable({ state }: PokerStage, pen: Pen, { payTable }: Layout): void {
  const hands = linesOf(state).map((members) => handOf(cardsIn(state, members)));
  (Object.keys(POINTS) as HandName[]).forEach((kind, index) => {
    const [name, points] = [HAND_NAMES[kind], POINTS[kind]];
    const area = at(payTable, index);
    const { y } = centreOf(area);
    const made = hands.filter((hand) => hand === kind).length;
    const style = {
      size: Math.min(13, area.height * 0.7),
      color: made ? PALETTE.panel : '#c9f1ee',
      weight: made ? 600 : 500,
    };
    box(pen, area, 4, made ? lighten(PALETTE.gold, 0.3) : '#ffffff0d');
    text(pen, made > 1 ? `${name} ×${made}` : name, xy(area.x + 5, y), { ...style, align: 'left' });
    text(pen, String(points), xy(area.x + area.width - 5, y), { ...style, align: 'right' });
  });
}

/** A line that is still all of one suit shows that suit in place of its nought. */
function drawTotals({ state, tweens }: PokerStage, pen: Pen, { totals }: Layout): void {
  linesOf(state).forEach((members, index) => {
    const cards = cardsIn(state, members);
    const [points, suit] = [pointsOf(cards), flushDrawOf(cards)];
    const isGood = points >= GOOD_POINTS;
    const scale = tweens.value(`total ${index}`, isGood ? 1.1 : 1, { easing: easeBack });
    const fill = isGood ? PALETTE.gold : suit === undefined ? PALETTE.panel : '#fffaf0';
    placed(pen, { ...at(totals, index), scale }, () => {
      box(pen, rectAround(xy(0, 0), 28, 19), 9, {
        fill,
        stroke: darken(PALETTE.wood, 0.55),
        width: 1.2,
      });
      if (suit !== undefined) return drawPip(pen, suit, xy(0, 0), 6.5);
      text(pen, String(points), xy(0, 0), {
        size: 13,
        color: isGood ? PALETTE.panel : points > 0 ? '#ffffff' : '#7fb5b8',
      });
    });
  });
}

function drawGauge({ state, tweens }: PokerStage, pen: Pen, { gauge }: Layout): void {
  const most = Math.max(...starScoresOf(state));
  const score = tweens.value('score', sum(pointsByLine(state)), { durationMs: 500 });
  const levelOf = (points: number): number =>
    gauge.y + gauge.height * (1 - Math.min(1, points / most));
  const filled = { ...gauge, y: levelOf(score), height: gauge.y + gauge.height - levelOf(score) };
  box(pen, filled, 4, downward(pen, gauge, [PALETTE.gold, '#3ddc97']));
  for (const least of starScoresOf(state)) {
    const spot = xy(centreOf(gauge).x, levelOf(least));
    star(pen, spot, 12, { ...PANEL, fill: score >= least ? PALETTE.gold : PALETTE.panel });
    text(pen, String(least), xy(spot.x, spot.y + 19), { size: 11, outline: PALETTE.panel });
  }
}

function drawGains({ state }: PokerStage, pen: Pen, { squares }: Layout): void {
  const open = openSquares(state);
  gainsOf(state).forEach((gain, square) => {
    if (!open.includes(square)) box(pen, at(squares, square), 5, '#02181c70');
    const color = gain >= GOOD_POINTS ? PALETTE.gold : '#c9f1ee';
    if (gain > 0)
      text(pen, `+${gain}`, centreOf(at(squares, square)), {
        size: gain >= GOOD_POINTS ? 19 : 15,
        color,
      });
  });
}

/** Every card of the pack, struck off once it has been turned up. */
function drawChart(stage: PokerStage, pen: Pen, chart: Rect): void {
  const { squares, deck } = stage.state;
  const cells = divide(chart, KING + 1, SUITS.length, 1);
  stage.cached(pen, 'chart', chart, (sheet) => {
    for (const suit of range(SUITS.length)) {
      cells.slice(suit * (KING + 1), (suit + 1) * (KING + 1)).forEach((cell, rank) => {
        const card = cardOf(Math.max(1, rank), suit);
        if (rank === 0)
          return drawPip(sheet, suit, centreOf(cell), 5, isRed(card) ? '#ff8095' : '#ffffff');
        box(sheet, cell, 2, '#fffaf0');
        text(sheet, markOf(card), centreOf(cell), {
          size: 10,
          color: isRed(card) ? '#c81e3c' : '#1d1a33',
        });
      });
    }
  });
  for (const card of [...squares, ...deck.slice(-1)])
    if (card !== null)
      box(pen, at(cells, suitOf(card) * (KING + 1) + rankOf(card)), 2, fade(PALETTE.panel, 0.88));
  text(pen, t('Cards not yet seen'), xy(centreOf(chart).x, chart.y - 16), {
    size: 13,
    color: '#c9f1ee',
  });
}

export function drawScores(stage: PokerStage, pen: Pen, layout: Layout): void {
  for (const draw of [drawPayTable, drawTotals, drawGauge, drawGains]) draw(stage, pen, layout);
  if (layout.chart) drawChart(stage, pen, layout.chart);
}
