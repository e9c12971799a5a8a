import { at, vec } from '@playloft/engine/rules';
import {
  centreOf,
  disc,
  formatScore,
  line,
  type Pen,
  type Rect,
  star,
  text,
} from '@playloft/engine/stage';
import { INK, outlined } from '../../kits/arcade/view/toon';
import type { Omen } from '../omens';

export function drawOmen(pen: Pen, { kind, cells, suns }: Omen, squares: readonly Rect[]): void {
  const spots = cells.map((cell) => centreOf(at(squares, cell)));
  const [first, last] = [at(spots, 0), at(spots, spots.length - 1)];
  if (kind === 'star') {
    const middle = vec.mix(first, last, 0.5);
    star(pen, middle, 15, outlined('#fff3b0', 1.2), { points: 8, waist: 0.68 });
    text(pen, formatScore(suns), middle, { size: 15, weight: 700, color: INK });
  } else if (kind === 'twins')
    for (const spot of spots) {
      disc(pen, spot, 0.46 * at(squares, 0).width, { stroke: INK, width: 5.5 });
      disc(pen, spot, 0.46 * at(squares, 0).width, { stroke: '#6fffd0', width: 3 });
    }
  else {
    line(pen, [first, last], '#ff8fd870', 12);
    line(pen, [first, last], '#ffd0f0', 3);
    disc(pen, first, 4, '#ffd0f0');
    star(pen, last, 11, outlined('#ffd0f0', 1));
  }
}
