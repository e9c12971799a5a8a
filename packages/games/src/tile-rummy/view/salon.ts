/** A velvet salon with brass fans, a walnut rack, and tiles whose colours each have a shape. */
import { at, range } from '@playloft/engine/rules';
import {
  arc,
  box,
  centreOf,
  clipped,
  disc,
  downward,
  inset,
  line,
  ORIGIN,
  type Pen,
  placed,
  radial,
  type Rect,
  rectAround,
  shape,
  shifted,
  text,
  xy,
} from '@playloft/engine/stage';
import { outlined } from '../../kits/arcade/view/toon';
import { colorOf, HIDDEN, isJoker, numberOf } from '../sets';

export const TILE = rectAround(ORIGIN, 38, 52);
export const INKS = ['#d6262f', '#1668d6', '#c76a00', '#23233a'];
const MARKS = [
  'M0 5C-9-1-4-8 0-3C4-8 9-1 0 5z',
  'M0-6Q5 0 4.5 2A4.6 4.6 0 0 1-4.5 2Q-5 0 0-6z',
  'M0-6L5.5 0L0 6L-5.5 0z',
  'M0-5L5.5 4.5H-5.5z',
];
const BRASS = '#e8b84f';

function drawJester(pen: Pen): void {
  shape(
    pen,
    'M-10 0Q-17-8-15-14Q-7-14-4-6Q-4-16 0-20Q4-16 4-6Q7-14 15-14Q17-8 10 0z',
    outlined('#8b3fd6', 1),
  );
  for (const bell of [xy(-14, -14), xy(0, -19), xy(14, -14)])
    disc(pen, bell, 2.4, outlined(BRASS, 0.6));
  disc(pen, xy(0, 6), 10.5, outlined('#ffd9a0', 1));
  for (const side of [-1, 1]) disc(pen, xy(4 * side, 4), 1.5, '#23233a');
  shape(pen, 'M-5.5 8.5Q0 16 5.5 8.5z', '#d6262f');
}

export function drawTile(pen: Pen, tile: number): void {
  box(pen, shifted(TILE, 1.5, 4), 7, '#10062860');
  box(pen, shifted(TILE, 0, 2), 6, '#b99c6a');
  const face = { ...TILE, height: TILE.height - 1 };
  box(pen, face, 6, downward(pen, face, ['#fffdf4', '#f3e3bf']));
  box(pen, inset(face, 1.5), 5, { stroke: '#ffffffb0', width: 1 });
  if (tile === HIDDEN)
    return shape(pen, 'M0 10L-11-4Q0-16 11-4zM0 10L-4-9M0 10L4-9', {
      stroke: '#c9a35a',
      width: 1.5,
    });
  if (isJoker(tile)) return drawJester(pen);
  const color = at(INKS, colorOf(tile));
  text(pen, String(numberOf(tile)), xy(0, -8), { size: 29, weight: 700, color, maxWidth: 33 });
  disc(pen, xy(0, 14), 8.5, '#c9b07c50');
  placed(pen, { y: 14 }, () => shape(pen, at(MARKS, colorOf(tile)), color));
}

export function drawFans(pen: Pen, area: Rect, ground: string, opacity: number): void {
  box(pen, area, 0, ground);
  placed(pen, { opacity }, () => {
    for (const row of range(Math.ceil(area.height / 22) + 2))
      for (const column of range(Math.ceil(area.width / 44) + 1))
        for (const radius of [22, 15, 8])
          arc(
            pen,
            xy(area.x + 44 * column + 22 * (row % 2), area.y + 22 * row),
            radius,
            [Math.PI, 2 * Math.PI],
            { stroke: BRASS, width: 1 },
          );
  });
}

export function drawSalon(pen: Pen, area: Rect, table: Rect, rack: Rect): void {
  drawFans(pen, area, '#1c1038', 0.3);
  box(pen, shifted(table, 0, 5), 16, '#08031880');
  clipped(pen, table, 16, () => {
    drawFans(pen, table, '#50288f', 0.07);
    box(
      pen,
      table,
      0,
      radial(pen, centreOf(table), Math.max(table.width, table.height) * 0.7, [
        '#c08bff40',
        '#14063080',
      ]),
    );
  });
  box(pen, table, 16, { stroke: BRASS, width: 2.5 });
  box(pen, rack, 10, {
    fill: downward(pen, rack, ['#9a5c2e', '#5e3014']),
    stroke: '#2e160a',
    width: 1.5,
  });
  for (const share of [0.04, 0.5, 0.96]) {
    const y = rack.y + rack.height * share;
    line(
      pen,
      [xy(rack.x + 8, y), xy(rack.x + rack.width - 8, y)],
      share === 0.5 ? '#2e160a60' : BRASS,
      2,
    );
  }
}
