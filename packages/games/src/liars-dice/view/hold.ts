/** A ship's hold: a round table by lamplight, and leather cups. */
import { at, range, type Vec } from '@playloft/engine/rules';
import {
  blend,
  box,
  centreOf,
  disc,
  glow,
  line,
  linear,
  oval,
  type Pen,
  placed,
  radial,
  type Rect,
  rect,
  shadow,
  shape,
  xy,
} from '@playloft/engine/stage';
import { drawCoin, lit, outlined } from '../../kits/arcade/view/toon';

export const BANDS = ['#e5383b', '#2f8bff', '#35b863', '#ffb81f', '#b06bff', '#19c2c2'] as const;

/** Upside down, standing on the origin, 50 tall. */
export function drawCup(pen: Pen, side: number): void {
  const leather = linear(pen, xy(-24, 0), xy(24, 0), ['#c9814a', '#96522a', '#552a14']);
  shape(pen, 'M-24 0l6-44q18-7 36 0l6 44q-24 12-48 0z', {
    fill: leather,
    stroke: '#2e160a',
    width: 1.5,
  });
  oval(pen, xy(0, -44), 18, 5.5, outlined('#b9743f', 1.2));
  shape(pen, 'M-22.5-10q22.5 11 45 0', { stroke: at(BANDS, side), width: 7 });
  shape(pen, 'M-19-35q19 8 38 0', { stroke: '#f3d9a8', width: 1, dash: [2.5, 3] });
}

function drawBarrel(pen: Pen): void {
  shadow(pen, xy(6, 44), 48, 12);
  shape(pen, 'M-30-44h60q14 44 0 88h-60q-14-44 0-88z', lit(pen, '#8a5428', 50, 1.6));
  shape(pen, 'M-12-44q-6 44 0 88M12-44q6 44 0 88', { stroke: '#3a1c0c80', width: 1.3 });
  shape(pen, 'M-35-24h70M-35 24h70', { stroke: '#4a4660', width: 6 });
}

export function drawHold(pen: Pen, area: Rect, barrels: readonly Vec[]): void {
  for (const plank of range(Math.ceil(area.height / 30))) {
    const board = rect(area.x, area.y + 30 * plank, area.width, 30);
    box(pen, board, 0, blend('#4a2a1a', '#38201a', ((plank * 3) % 5) / 4));
    line(pen, [board, xy(area.x + area.width, board.y)], '#1a0c08', 2);
    for (let x = (plank * 83) % 140; x < area.width; x += 140)
      disc(pen, xy(x, board.y + 15), 2, '#1a0c08');
  }
  for (const spot of barrels) placed(pen, spot, () => drawBarrel(pen));
  box(
    pen,
    area,
    0,
    radial(pen, centreOf(area), Math.max(area.width, area.height) * 0.65, [
      '#ffb04a30',
      '#0c0410a0',
    ]),
  );
}

export function drawRoundTable(pen: Pen, top: Rect): void {
  const [middle, across, down] = [centreOf(top), top.width / 2, top.height / 2];
  shadow(pen, xy(middle.x, middle.y + 22), across * 1.12, down * 1.12, 0.7);
  oval(pen, xy(middle.x, middle.y + 11), across, down, outlined('#5a3016', 1.5));
  oval(pen, middle, across, down, {
    fill: radial(pen, middle, across, ['#e0a45c', '#b9743a', '#8a4f24']),
    stroke: '#4a4660',
    width: 5,
  });
  for (const share of [-0.66, -0.33, 0, 0.33, 0.66]) {
    const half = across * Math.sqrt(1 - share * share) - 4;
    line(
      pen,
      [xy(middle.x - half, middle.y + share * down), xy(middle.x + half, middle.y + share * down)],
      '#5a301670',
      1.5,
    );
  }
  glow(pen, middle, across * 0.7, '#ffe9a8', 0.35);
  for (const coin of range(5))
    placed(
      pen,
      {
        x: middle.x + across * (coin % 2 ? 0.62 : -0.68) + 6 * coin,
        y: middle.y + down * 0.5 + 5 * Math.sin(coin * 2),
        scale: xy(0.6, 0.42),
      },
      () => drawCoin(pen),
    );
}

export function drawBubble(pen: Pen, width: number, color = '#fff8e6'): void {
  box(pen, rect(-width / 2, -16, width, 32), 13, outlined(color, 1.4));
}
