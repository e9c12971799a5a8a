import { at, range } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  downward,
  line,
  type Pen,
  placed,
  type Rect,
  rect,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { drawLantern } from './props';

const PAGODA =
  'M-32 0V-32H-46L-56-44Q-34-40-24-52V-76H-36L-45-88Q-26-84-16-96V-116H-26L-34-128Q-12-124-2-138V-150H2V-138Q12-124 34-128L26-116H16V-96Q26-84 45-88L36-76H24V-52Q34-40 56-44L46-32H32V0z';
const LANTERNS = ['#ff4a4a', '#ffb03b', '#ff6fae'];

export type Sky = readonly [top: string, horizon: string];

/** The town behind the stall, and the counter from `floor` down. */
export function drawMarket(pen: Pen, area: Rect, top: number, floor: number, sky: Sky): void {
  const { width, height } = area;
  box(pen, area, 0, downward(pen, area, sky));
  sprinkle(rect(0, 0, width, floor * 0.6), 50, (spot, roll) =>
    star(pen, spot, 1 + 2 * roll, '#ffffff50', { points: 4 }),
  );
  for (const [shade, step, scale] of [
    [0.16, 170, 1.45],
    [0.42, 118, 0.9],
  ] as const) {
    for (const index of range(Math.ceil(width / step) + 1)) {
      placed(
        pen,
        { x: index * step + 12, y: floor, scale: scale * (0.75 + ((index * 0.618) % 1) * 0.45) },
        () => {
          shape(pen, PAGODA, darken(sky[1], shade));
          for (const [x, y] of [
            [-18, -22],
            [10, -22],
            [-4, -68],
          ] as const)
            box(pen, rect(x, y, 8, 11), [4, 4, 0, 0], '#ffd76b70');
        },
      );
    }
  }
  for (const index of range(Math.ceil(width / 44) + 1)) {
    const color = index % 2 ? '#fff0d9' : '#e23a44';
    box(pen, rect(index * 44, 0, 44, top + 1), 0, darken(color, 0.12));
    disc(pen, xy(index * 44 + 22, top - 6), 22, color);
  }
  const garland = range(Math.ceil(width / 45) + 1).map((index) =>
    xy(index * 45, top + 22 + 20 * Math.abs(Math.sin((index * Math.PI) / 4))),
  );
  line(pen, garland, '#ffd76b70', 1.5);
  garland.forEach(({ x, y }, index) =>
    placed(pen, { x, y: y + 8, scale: 0.42 }, () =>
      drawLantern(pen, at(LANTERNS, index % LANTERNS.length)),
    ),
  );
  const counter = rect(0, floor - 12, width, height - floor + 12);
  box(pen, counter, 0, downward(pen, counter, ['#f0b878', '#d9924e']));
  box(pen, rect(0, floor + 12, width, height), 0, '#8f2230');
  line(pen, [xy(0, floor + 13), xy(width, floor + 13)], '#ffd76b', 3);
  for (const index of range(Math.ceil(width / 24) + 1))
    disc(pen, xy(index * 24, height), 13, { stroke: '#c9434a', width: 2 });
}
