/** The fence, the lawn, the raised bed and what grows in it. */
import { at, range, TAU } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  disc,
  downward,
  type Grid,
  inset,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  type Rect,
  rect,
  shape,
  shifted,
  xy,
} from '@playloft/engine/stage';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { lit, outlined } from '../../kits/arcade/view/toon';

const PETALS = ['#ff8fab', '#ffd23f', '#6fd3ff', '#c39bff', '#ffa65c', '#6fe3a5'];
const STONES = ['#fbf3e0', '#f3ead6', '#f7ecdc', '#efe9dc', '#fdf6e8'];

/** A word's trail, label and flower share a colour. */
export const colorOf = (word: number): string => at(PETALS, word % PETALS.length);

export function drawGarden(pen: Pen, area: Rect, horizon: number): void {
  const sky = rect(area.x, area.y, area.width, horizon - area.y);
  const lawn = rect(area.x, horizon, area.width, area.height);
  box(pen, sky, 0, downward(pen, sky, ['#8fd8ff', '#f2fbdc']));
  for (const bush of range(Math.ceil(area.width / 44) + 1))
    disc(
      pen,
      xy(bush * 44, horizon - 30 - ((bush * 17) % 22)),
      36,
      at(['#7cc576', '#68b56d'], bush % 2),
    );
  box(pen, rect(area.x, horizon - 28, area.width, 7), 0, '#d9e4d0');
  for (const picket of range(Math.ceil(area.width / 24) + 1))
    placed(pen, { x: picket * 24, y: horizon }, () =>
      shape(pen, 'M-8 0v-40l8-9l8 9v40z', { fill: '#f4f8ea', stroke: '#b9cbb0', width: 1 }),
    );
  box(pen, lawn, 0, downward(pen, lawn, ['#6cc257', '#2f8545']));
  sprinkle(lawn, 160, (spot, roll) =>
    placed(pen, spot, () => {
      if (roll > 0.88) placed(pen, { scale: 0.4 }, () => drawBloom(pen, '#ffffff'));
      else shape(pen, 'M-4-5l3 6l1-8l2 8l3-6', { stroke: '#2a7a3f70', width: 1.4 });
    }),
  );
}

export function drawBed(pen: Pen, board: Rect, grid: Grid, cells: number): void {
  box(pen, shifted(inset(board, -2), 2, 5), 14, '#1c4a2a70');
  box(pen, inset(board, -2), 14, {
    fill: downward(pen, board, ['#d39a5c', '#a86a38']),
    stroke: '#6b4023',
    width: 2,
  });
  box(pen, inset(board, 5), 9, '#8a6244');
  for (const cell of range(cells)) {
    const stone = inset(grid.cell(cell), 1.2);
    const corners = range(4).map(
      (corner) => stone.width * (0.26 + ((cell * 7 + corner * 3) % 5) / 22),
    );
    box(pen, shifted(stone, 0.5, 1.5), corners, '#5f402b');
    box(pen, stone, corners, at(STONES, (cell * 3) % STONES.length));
    oval(
      pen,
      centreOf(shifted(stone, -stone.width * 0.2, -stone.width * 0.3)),
      4,
      1.6,
      '#ffffffb0',
    );
  }
}

function drawBloom(pen: Pen, color: string): void {
  for (const petal of range(6))
    placed(pen, { angle: (petal * TAU) / 6 }, () =>
      oval(pen, xy(0, -7), 4.4, 6, outlined(color, 1)),
    );
  disc(pen, ORIGIN, 4, lit(pen, '#ffb703', 5, 1));
}

/** A seedling on the origin, which grows to `height` and opens as `growth` goes from 0 to 1. */
export function drawFlower(pen: Pen, color: string, height: number, growth: number): void {
  const head = xy(0, -9 - (height - 9) * growth);
  line(pen, [ORIGIN, head], '#2a7a3f', 2.5);
  shape(pen, 'M0-6q-9 1-9-8q9-1 9 8q0-10 9-9q0 9-9 9z', outlined('#6fd35c', 1));
  if (growth > 0) placed(pen, { ...head, scale: growth }, () => drawBloom(pen, color));
}
