import { at, range } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  darken,
  divide,
  downward,
  inset,
  lighten,
  line,
  type Pen,
  polygon,
  type Rect,
  rect,
  rectAround,
  xy,
} from '@playloft/engine/stage';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { outlined } from '../../kits/arcade/view/toon';
import { drawStars, drawWash } from '../../kits/sports/view/horizons';
import { GRID, STREET, WIDTH } from '../state';

/** One for every twelve turns. */
export const WALLS = ['#3f4480', '#54386e', '#27566b', '#5a3a4f', '#2f4f8f'];

function drawNeighbour(pen: Pen, area: Rect, color: string): void {
  box(pen, area, 0, outlined(color, 1.5));
  polygon(
    pen,
    [
      xy(area.x - 6, area.y),
      xy(area.x + area.width / 2, area.y - 40),
      xy(area.x + area.width + 6, area.y),
    ],
    outlined(darken(color, 0.3), 1.5),
  );
  divide(inset(area, 14), 2, Math.round(area.height / 56), 18).forEach((pane, index) =>
    box(pen, pane, [10, 10, 1, 1], outlined(index % 3 ? '#ffd98a' : '#2a2f66', 1.2)),
  );
}

export function drawHouse(pen: Pen, sight: Rect, wall: string): void {
  drawWash(pen, sight, ['#141a52', '#7a3a78', '#f0784a']);
  drawStars(pen, { ...sight, height: sight.height / 2 });
  for (const step of range(4))
    for (const x of [-112 - 108 * step, WIDTH + 12 + 108 * step]) {
      const top = 70 + 45 * ((step + Number(x > 0)) % 3);
      drawNeighbour(
        pen,
        rect(x, top, 100, STREET - top),
        at(WALLS, (step + 1 + Number(x > 0)) % WALLS.length),
      );
    }
  for (const x of [46, WIDTH - 80]) box(pen, rect(x, -62, 30, 30), 2, outlined('#a8483a', 1.5));
  polygon(
    pen,
    [xy(-16, 0), xy(16, -40), xy(WIDTH - 16, -40), xy(WIDTH + 16, 0)],
    outlined('#b8443a', 2),
  );
  for (const y of [-28, -15]) line(pen, [xy(10, y), xy(WIDTH - 10, y)], '#7a2428', 2, [14, 6]);
  const front = rect(0, 0, WIDTH, STREET);
  box(pen, inset(front, -2), 0, {
    fill: downward(pen, front, [darken(wall, 0.3), wall]),
    stroke: '#f0dcc0',
    width: 4,
  });
  sprinkle(inset(front, 10), 60, (spot) => box(pen, rectAround(spot, 12, 4), 1, '#ffffff0c'));
  for (const cell of divide(front, GRID.columns, GRID.rows, 0)) {
    const pane = rectAround(centreOf(cell), 20, 26);
    box(pen, pane, [10, 10, 1, 1], darken(wall, 0.38));
    box(pen, { ...inset(pane, -2), y: pane.y + 26, height: 2.5 }, 1, lighten(wall, 0.12));
  }
  const street = { ...sight, y: STREET, height: sight.y + sight.height - STREET };
  box(pen, street, 0, downward(pen, street, ['#8f88a8', '#4a4668']));
  sprinkle({ ...street, y: STREET + 14 }, Math.round(street.width / 5), (spot) =>
    box(pen, rectAround(spot, 18, 8), 4, '#ffffff14'),
  );
  line(pen, [xy(sight.x, STREET + 2), xy(sight.x + sight.width, STREET + 2)], '#f0dcc0', 5);
}
