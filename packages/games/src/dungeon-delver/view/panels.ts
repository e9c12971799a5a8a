/** The hero's health and gear, the little map, and the row of buttons. */
import { vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  disc,
  divide,
  fade,
  finish,
  inset,
  type Pen,
  type Rect,
  rect,
  rectAround,
  type StageSize,
  star,
  text,
  xy,
} from '@playloft/engine/stage';
import { drawMeter } from '../../kits/gauges/view/gauges';
import { COLUMNS, pointOf, ROWS, SQUARES } from '../map';
import { t } from '../messages';
import { attackOf, gloryForNextRank, mostHealthOf } from '../state';
import { type DelverStage, stampFigure } from './scene';
import { stratumOf } from './stones';

const MAP_UNIT = 3.4;

export function buttonAreas({ width, height }: StageSize): Rect[] {
  return divide(rectAround(xy(width / 2, height - 30), Math.min(width - 12, 400), 48), 5, 1, 5);
}

const RELIC_PITCH = 30;
const RELICS_A_ROW = 8;

export function relicArea(index: number): Rect {
  return rect(
    6 + RELIC_PITCH * (index % RELICS_A_ROW),
    78 + RELIC_PITCH * Math.floor(index / RELICS_A_ROW),
    RELIC_PITCH,
    RELIC_PITCH,
  );
}

function drawMap({ state, size }: DelverStage, pen: Pen): void {
  const area = rect(size.width - COLUMNS * MAP_UNIT - 8, 8, COLUMNS * MAP_UNIT, ROWS * MAP_UNIT);
  const spotOf = (square: number): Vec =>
    vec.add(area, vec.scale(vec.add(pointOf(square), xy(0.5, 0.5)), MAP_UNIT));
  box(pen, inset(area, -2), 8, {
    fill: fade('#1f1848', 0.85),
    stroke: fade('#ffffff', 0.2),
    width: 1,
  });
  pen.beginPath();
  for (const square of SQUARES.filter((one) => state.known[one] && state.open[one])) {
    const { x, y } = spotOf(square);
    pen.rect(x - MAP_UNIT / 2, y - MAP_UNIT / 2, MAP_UNIT, MAP_UNIT);
  }
  finish(pen, '#7a72b8');
  if (state.stairs !== null && state.known[state.stairs])
    star(pen, spotOf(state.stairs), 4.5, '#ffd23f');
  disc(pen, spotOf(state.hero), 2.6, '#ffffff');
}

export function drawPanels(stage: DelverStage, pen: Pen): void {
  const { state } = stage;
  const most = mostHealthOf(state);
  box(pen, rect(6, 6, 208, 68), 12, {
    fill: fade('#1f1848', 0.85),
    stroke: fade('#ffffff', 0.2),
    width: 1,
  });
  text(
    pen,
    t('Floor {floor} · {name}', { floor: state.depth, name: stratumOf(state.depth).name }),
    xy(16, 19),
    {
      size: 13,
      align: 'left',
      color: '#ffd23f',
    },
  );
  text(pen, t('Rank {rank}', { rank: state.rank }), xy(204, 19), { size: 13, align: 'right' });
  drawMeter(
    pen,
    rect(14, 30, 110, 22),
    stage.tweens.value('health', state.health / most),
    '#ff3d6e',
    `${state.health} / ${most}`,
  );
  drawMeter(pen, rect(14, 56, 110, 10), state.glory / gloryForNextRank(state), '#ffd23f');
  (
    [
      ['sword', attackOf(state)],
      ['shield', state.shields],
    ] as const
  ).forEach(([item, value], index) => {
    stampFigure(stage, pen, item, { x: 138 + index * 42, y: 48, scale: 0.8 });
    text(pen, String(value), xy(149 + index * 42, 48), { size: 16, align: 'left' });
  });
  state.relics?.forEach((relic, index) => {
    box(pen, inset(relicArea(index), 1), 8, fade('#1f1848', 0.85));
    stampFigure(stage, pen, relic, { ...centreOf(relicArea(index)), scale: 0.72 });
  });
  drawMap(stage, pen);
}
