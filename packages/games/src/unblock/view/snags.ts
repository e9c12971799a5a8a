import { PI } from '@playloft/engine/rules';
import { box, disc, line, ORIGIN, type Pen, placed, rect, shape, xy } from '@playloft/engine/stage';
import { lit, outlined } from '../../kits/arcade/view/toon';
import { EXIT_ROW, SIZE, type Snag } from '../state';
import { SQUARE } from './vehicles';

export function drawPad(pen: Pen, pad: number): void {
  const spot = xy(((pad % SIZE) + 0.5) * SQUARE, (Math.floor(pad / SIZE) + 0.5) * SQUARE);
  disc(pen, spot, 24, outlined('#ffffff', 1.4));
  disc(pen, spot, 20, { stroke: '#e8303f', width: 5, dash: [6, 10] });
  disc(pen, spot, 12, lit(pen, '#e8303f', 12, 1.4, spot));
}

/** It is up by `lift`, from 0 to 1. */
export function drawBarrier(pen: Pen, lift: number): void {
  placed(pen, { x: SIZE * SQUARE + 3, y: EXIT_ROW * SQUARE - 3 }, () => {
    const arm = [ORIGIN, xy(0, (SQUARE + 4) * (1 - 0.85 * lift))];
    line(pen, arm, '#5a1420', 10);
    line(pen, arm, '#ffffff', 7);
    line(pen, arm, '#e8303f', 7, [2, 15]);
    disc(pen, ORIGIN, 8, outlined(lift > 0.5 ? '#4fd86a' : '#e8303f', 1.6));
  });
}

/** The sign on the roof of a car that points along x. */
export function drawRoofSign(pen: Pen, snag: Snag, isSpent: boolean): void {
  if (snag.kind === 'oneWay')
    return placed(pen, { angle: snag.way > 0 ? 0 : PI }, () => {
      disc(pen, ORIGIN, 17, { fill: '#1f5fd8', stroke: '#ffffff', width: 2.5 });
      shape(pen, 'M-11-3H1V-9L12 0 1 9V3H-11z', '#ffffff');
    });
  disc(pen, ORIGIN, 17, outlined(isSpent ? '#9894a8' : '#ffffff', 1.6));
  box(pen, rect(-9, -13, 5, 5), 1, '#251a3f');
  shape(pen, 'M-9-9H4L9-4V11H-9z', outlined(isSpent ? '#68647a' : '#e8303f', 1.4));
  shape(pen, 'M-4-2l8 9M4-2l-8 9', { stroke: '#ffffff', width: 1.6 });
  if (isSpent) line(pen, [xy(-12, 12), xy(12, -12)], '#251a3f', 3);
}
