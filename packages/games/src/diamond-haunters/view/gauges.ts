/** The map, the hearts, the lantern's charge and the keys in hand. */
import { range, type Vec } from '@playloft/engine/rules';
import {
  box,
  disc,
  ORIGIN,
  type Pen,
  placed,
  rect,
  rectAround,
  type Stage,
  text,
} from '@playloft/engine/stage';
import { drawHearts, drawMeter } from '../../kits/gauges/view/gauges';
import { knackOf } from '../explorers';
import { isOpen, spotOf } from '../maze';
import { t } from '../messages';
import { candlesLeft, gemsLeft, LANTERN, type Move, type State } from '../rules';
import { drawGem, drawItem, PALETTE } from './figures';
import { drawCandle } from './queen';

const MAP_SIDE = 66;

export function drawMap(stage: Stage<State, Move>, pen: Pen, hero: Vec): void {
  const { maze } = stage.state;
  const scale = MAP_SIDE / maze.size;
  placed(pen, { x: stage.size.width - MAP_SIDE - 8 + scale / 2, y: 8 + scale / 2, scale }, () => {
    const area = rect(-0.5, -0.5, maze.size, maze.size);
    stage.cached(pen, `map ${maze.tiles}`, area, (picture) => {
      box(picture, area, 1, '#0c0e28e0');
      for (const cell of range(maze.tiles.length))
        if (isOpen(maze, cell)) box(picture, rectAround(spotOf(maze, cell), 1.04), 0, '#454b80');
    });
    for (const { cell, kind } of maze.items)
      if (kind !== 'oil')
        disc(pen, spotOf(maze, cell), 0.45, kind === 'gem' ? PALETTE.diamond : '#ff6fb5');
    box(pen, rectAround(spotOf(maze, maze.stairs), 1), 0, '#7dff9a');
    disc(pen, hero, 0.65, PALETTE.coat);
  });
}

export function drawGauges({ state }: Stage<State, Move>, pen: Pen): void {
  const isReady = state.light === LANTERN.fullTicks;
  const { hearts } = knackOf(state.explorer);
  box(pen, rect(6, 7, 250, 30), 15, '#0c0e28d0');
  placed(pen, { x: 23, y: 22, scale: Math.min(1, 3 / hearts) }, () =>
    drawHearts(pen, ORIGIN, state.hearts, hearts),
  );
  placed(pen, { x: 104, y: 22, scale: 0.85 }, () => drawGem(pen));
  text(pen, `${gemsLeft(state)}`, { x: 119, y: 22 }, { size: 17, align: 'left' });
  for (const candle of range(candlesLeft(state)))
    placed(pen, { x: 240 - 18 * candle, y: 58, scale: 1.3 }, () => drawCandle(pen, true));
  drawMeter(
    pen,
    rect(150, 12, 100, 20),
    state.light / LANTERN.fullTicks,
    isReady ? '#ffb02e' : '#8d7a5a',
    isReady ? t('Flash ready') : '',
  );
  state.keys
    .filter((lock) => !state.opened.includes(lock))
    .forEach((lock, place) =>
      placed(pen, { x: 28 + 36 * place, y: 52 }, () => drawItem(pen, { kind: 'key', lock })),
    );
}
