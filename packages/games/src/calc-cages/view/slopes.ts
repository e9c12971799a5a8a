import { at, vec } from '@playloft/engine/rules';
import {
  centreOf,
  disc,
  ORIGIN,
  type Pen,
  placed,
  type Rect,
  shape,
  xy,
} from '@playloft/engine/stage';
import type { Slope } from '../slopes';

/** It keeps to the right and to the foot of its border, clear of the pens' signs. */
export function drawSlope(pen: Pen, [high, low]: Slope, squares: readonly Rect[]): void {
  const [from, to] = [centreOf(at(squares, high)), centreOf(at(squares, low))];
  const aside = 0.26 * at(squares, high).width;
  const spot = vec.add(
    vec.mix(from, to, 0.5),
    Math.abs(high - low) === 1 ? xy(0, aside) : xy(aside, 0),
  );
  placed(pen, { ...spot, angle: Math.atan2(to.y - from.y, to.x - from.x) }, () => {
    disc(pen, ORIGIN, 8.5, { fill: '#d9386a', stroke: '#ffffff', width: 1.5 });
    shape(pen, 'M-2-4.5L3.5 0-2 4.5', { stroke: '#ffffff', width: 2.4 });
  });
}
