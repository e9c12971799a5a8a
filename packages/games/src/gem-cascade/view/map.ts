/** The mine from top to bottom: a rail that winds down through six seams. */
import { at, type Vec } from '@playloft/engine/rules';
import {
  box,
  downward,
  glow,
  line,
  type Pen,
  placed,
  shape,
  type Size,
  text,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { lit } from '../../kits/arcade/view/toon';
import { LEVELS } from '../levels';
import { JEWELS } from './art';

const SEAMS = ['#4aa3df', '#7a5238', '#5b2f8f', '#14607a', '#7a1f4a', '#2a1458'];
const CRYSTALS =
  'M-6 0L-9-22L-1-34L7-22L5 0zM6 0L10-16L19-21L20-11L13 0zM-7 0L-17-9L-18-18L-10-14z';

export function drawMap(pen: Pen, size: Size, stops: readonly Vec[]): void {
  const land = wholeOf(size);
  box(pen, land, 0, downward(pen, land, SEAMS));
  sprinkle(land, 90, (spot, roll) =>
    placed(pen, { ...spot, scale: 0.6 + 1.4 * roll, angle: 9 * roll }, () =>
      shape(pen, 'M-12 4L-7-7L6-8L13 1L5 8z', roll > 0.5 ? '#ffffff12' : '#00000022'),
    ),
  );
  sprinkle(land, 34, (spot, roll) => {
    const { color } = at(JEWELS, Math.floor(roll * 97) % JEWELS.length);
    glow(pen, xy(spot.x, spot.y - 12), 36, color, 0.35);
    placed(pen, { ...spot, scale: 0.5 + 0.5 * roll }, () =>
      shape(pen, CRYSTALS, lit(pen, color, 30, 1.5)),
    );
  });
  line(pen, stops, '#2a160c', 24);
  line(pen, stops, '#c9ced9', 17);
  line(pen, stops, '#3d2412', 12);
  line(pen, stops, '#b9783f', 9, [0.1, 12]);
  stops.forEach(({ x, y }, index) => {
    const isLeft = x < size.width / 2;
    const align = isLeft ? 'left' : 'right';
    const style = { size: 14, align, outline: '#1a0f38', maxWidth: 110 } as const;
    text(pen, at(LEVELS, index).name, xy(x + (isLeft ? 36 : -36), y - 8), style);
  });
}
