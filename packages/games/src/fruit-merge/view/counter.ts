/** The customers at their windows, the basket, what comes next, and the fruits in order. */
import { at, range } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  clipped,
  disc,
  divide,
  easeBack,
  inset,
  ORIGIN,
  type Pen,
  placed,
  pulse,
  type Rect,
  rectAround,
  shape,
  text,
  xy,
} from '@playloft/engine/stage';
import { lit, outlined } from '../../kits/arcade/view/toon';
import { FRUITS } from '../fruits';
import { levelAt } from '../levels';
import { t } from '../messages';
import { fruitFor, orderAt } from '../rules';
import { customerAt, drawFolk } from './folk';
import type { Layout, PantryStage } from './layout';
import { WOOD } from './pantry';
import { stampPiece } from './scene';

const PAPER = '#fff6e2';
const INK = '#5a2a14';
const LOW_BASKET = 5;

function drawWindow(stage: PantryStage, pen: Pen, area: Rect, window: number): void {
  const { state, tweens, timeMs } = stage;
  const [place, size] = [state.windows[window] ?? null, orderAt(state, window)];
  const isReady = fruitFor(state, window) !== undefined;
  const middle = centreOf(area);
  box(pen, area, 16, {
    fill: isReady ? '#ffe14d' : PAPER,
    stroke: isReady ? '#fff' : WOOD,
    width: 3,
  });
  if (place === null || size === undefined) {
    placed(pen, middle, () => shape(pen, 'M-13 1l9 9 18-20', { stroke: '#4f9d69', width: 6 }));
    return;
  }
  const arrived = tweens.value(`customer ${place}`, 1, {
    from: 0,
    durationMs: 450,
    delayMs: 250,
    easing: easeBack,
  });
  const hop = isReady ? 4 * pulse(timeMs, 420) : pulse(timeMs + 700 * window, 2600);
  const folk = customerAt(place + state.level);
  // In a narrow window the order goes above the customer, and not beside her.
  const isNarrow = area.width < 150;
  const order = isNarrow ? xy(area.x + 96, area.y + 48) : xy(area.x + 120, middle.y - 8);
  const caption = isNarrow ? xy(middle.x, area.y + 15) : xy(order.x, middle.y + 22);
  clipped(pen, { ...inset(area, 1.5), y: area.y - 20, height: area.height + 18.5 }, 14, () =>
    placed(
      pen,
      { x: area.x + 42, y: area.y + area.height - 33 - hop + 70 * (1 - arrived), scale: 0.86 },
      () =>
        stage.cached(pen, `${folk} ${isReady}`, rectAround(ORIGIN, 104), (sprite) =>
          drawFolk(sprite, folk, isReady),
        ),
    ),
  );
  placed(pen, { ...order, scale: Math.max(0.01, arrived) }, () =>
    stampPiece(stage, pen, { kind: 'fruit', size }, 20, isReady ? 'glad' : 'calm'),
  );
  const words = isReady ? t('Serve!') : at(FRUITS, size).name;
  text(pen, words, caption, { size: 14, color: INK, weight: 700, maxWidth: isNarrow ? 96 : 80 });
}

function drawLadder(stage: PantryStage, pen: Pen, area: Rect): void {
  const rows = area.height > area.width ? 5 : 1;
  const cells = divide(inset(area, rows === 1 ? 0 : 5), FRUITS.length / rows, rows, 0);
  box(pen, area, 12, outlined(PAPER, 1.2));
  for (const size of range(FRUITS.length)) {
    const cell = at(cells, size);
    const radius = cell.height * (0.26 + 0.019 * size);
    placed(pen, centreOf(cell), () => stampPiece(stage, pen, { kind: 'fruit', size }, radius));
  }
}

function drawBasket(stage: PantryStage, pen: Pen): void {
  const { basket } = stage.state;
  for (const size of range(Math.min(3, basket)))
    placed(pen, { x: 15 * (size - 1), y: -9 }, () =>
      stampPiece(stage, pen, { kind: 'fruit', size: size + 2 }, 10),
    );
  shape(pen, 'M-29-6h58l-6 28h-46z', lit(pen, '#d9a05b', 34, 1.6));
  shape(pen, 'M-26 3h52M-24 12h48M-14-5l2 26M0-5v26M14-5l-2 26', {
    stroke: '#8a552460',
    width: 1.2,
  });
  const color = basket <= LOW_BASKET ? '#ffd23f' : '#ffffff';
  text(pen, String(basket), xy(0, 9), { size: 21, weight: 700, color, outline: INK });
}

export function drawCounter(stage: PantryStage, pen: Pen, layout: Layout): void {
  const { hand, basket, queued, level } = stage.state;
  drawLadder(stage, pen, layout.ladder);
  layout.windows.forEach((area, window) => drawWindow(stage, pen, area, window));
  const waiting = levelAt(level).orders.length - queued;
  if (waiting > 0) {
    const { x, y, width } = at(layout.windows, 1);
    const corner = xy(x + width - 8, y + 2);
    disc(pen, corner, 13, outlined('#e0453a', 1.5));
    text(pen, `+${waiting}`, corner, { size: 14, weight: 700 });
  }
  placed(pen, layout.basket, () => drawBasket(stage, pen));
  placed(pen, layout.next, () => {
    disc(pen, ORIGIN, 25, outlined(PAPER, 1.6));
    if (basket > 1) stampPiece(stage, pen, hand[1], 10 + 1.6 * hand[1].size);
    text(pen, t('Next'), xy(0, 27), { size: 13, outline: INK });
  });
}
