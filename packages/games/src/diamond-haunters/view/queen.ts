import { range } from '@playloft/engine/rules';
import { box, glow, ORIGIN, type Pen, placed, rect, shape, xy } from '@playloft/engine/stage';
import { outlined } from '../../kits/arcade/view/toon';
import { QUEEN } from '../levels';
import { drawGhost, type Haunting, PALETTE } from './figures';

const QUEEN_SCALE = 1.9;

export function drawCandle(pen: Pen, isLit: boolean): void {
  box(pen, rect(-2.5, -4, 5, 12), 1.5, outlined('#fff6e0', 0.8));
  if (!isLit) return;
  glow(pen, xy(0, -8), 13, PALETTE.lamp, 0.8);
  shape(pen, 'M0-14Q5-7 2.5-5H-2.5Q-5-7 0-14z', '#ffb02e');
}

/** Her crown is a ring of candles. */
export function drawQueen(pen: Pen, candles: number, haunting: Haunting): void {
  placed(pen, { scale: QUEEN_SCALE }, () => {
    glow(pen, ORIGIN, 34, '#7dffe0', 0.5);
    shape(pen, 'M0 6L-23-17-17-2-24 3zM0 6L23-17 17-2 24 3z', outlined('#7a3fd1', 1));
    drawGhost(pen, 'queen', haunting);
    for (const candle of range(QUEEN.candles))
      placed(pen, { x: 6.4 * candle - 9.6, y: -24, scale: 0.7 }, () =>
        drawCandle(pen, candle < candles),
      );
    shape(pen, 'M-12-14L-14-21H14L12-14Q0-18-12-14z', outlined('#ffc928', 1));
  });
}
