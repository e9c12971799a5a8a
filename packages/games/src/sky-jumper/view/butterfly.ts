import { disc, ORIGIN, oval, type Pen, placed, shape, xy } from '@playloft/engine/stage';
import { INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';

/** `spread` is from 0, with its wings together, to 1. */
export function drawButterfly(pen: Pen, spread: number): void {
  mirrored(pen, () => {
    placed(pen, { scale: xy(0.45 + 0.55 * spread, 1) }, () => {
      shape(pen, 'M0 1Q17-1 15 11Q9 21 0 5z', outlined('#ff7ac8', 1.4));
      shape(pen, 'M0 0Q6-21 20-16Q25-2 0 3z', lit(pen, '#ff9a2e', 22, 1.4));
      disc(pen, xy(14, -10), 3.2, '#fff8e0');
      disc(pen, xy(9, 8), 2.2, '#fff8e0');
    });
    shape(pen, 'M1-8Q2-15 6-17', { stroke: INK, width: 1.2 });
  });
  oval(pen, ORIGIN, 2.8, 10, INK);
}
