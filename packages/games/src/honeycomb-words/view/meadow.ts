/** The meadow in blossom, and the comb's cells. */
import { at, range, TAU, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  disc,
  downward,
  glow,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  polygon,
  type Rect,
  rect,
  rectAround,
  shape,
  text,
  xy,
} from '@playloft/engine/stage';
import { drawHills, sprinkle } from '../../kits/arcade/view/scenery';

export const BROWN = '#5a3410';
const BLOSSOMS = ['#ffffff', '#ffb3cf', '#b79bff', '#ffd23f', '#e77fd0', '#ff7a6b'];
const LEVELS_A_BLOSSOM = 4;

export function drawMeadow(pen: Pen, area: Rect, level: number): void {
  const blossom = at(BLOSSOMS, Math.floor((level - 1) / LEVELS_A_BLOSSOM));
  const below = (share: number): Rect =>
    rect(area.x, area.y + area.height * share, area.width, area.height * (1 - share));
  box(pen, area, 0, downward(pen, area, ['#63c3ea', '#d8f3ee', '#fff0b8']));
  glow(pen, xy(area.width * 0.15, area.height * 0.3), 170, '#fffbe0', 0.7);
  drawHills(pen, below(0.56), '#a6d98a', 24, 2);
  drawHills(pen, below(0.68), '#68b962', 16, 3);
  sprinkle(below(0.76), 70, (spot, roll) =>
    placed(pen, { ...spot, scale: 0.5 + roll * 0.6 }, () => {
      shape(pen, 'M0 0q3 10 0 20', { stroke: '#37853f', width: 2 });
      for (const petal of range(5)) disc(pen, vec.fromAngle((petal * TAU) / 5, 5), 4, blossom);
      disc(pen, ORIGIN, 3, '#f59e0b');
    }),
  );
}

function hexagon(radius: number, centre: Vec = ORIGIN): Vec[] {
  return range(6).map((corner) => vec.add(centre, vec.fromAngle((corner * TAU) / 6, radius)));
}

/** The wax that holds the cells together, dripping, with leaves tucked behind it. */
export function drawWax(pen: Pen, cells: readonly Vec[], radius: number): void {
  const scale = radius / 52;
  placed(pen, { ...at(cells, 0), scale }, () => {
    for (const angle of [0.42, 0.66, 2.5, 2.74, 3.68, 5.72])
      placed(pen, { angle: angle - 0.55 }, () => {
        oval(pen, xy(124, 0), 30, 12, { fill: '#3f9e4d', stroke: '#24663a', width: 2 });
        line(pen, [xy(100, 0), xy(146, 0)], '#8fd67a', 1.5);
      });
    for (const drip of [xy(-84, 88), xy(66, 96)])
      placed(pen, drip, () =>
        shape(pen, 'M-14-6q9 6 8 18a7 7 0 1 0 12 0q-1-12 8-18z', {
          fill: '#f7a512',
          stroke: BROWN,
          width: 2,
        }),
      );
  });
  for (const cell of cells) polygon(pen, hexagon(radius + 3, cell), { stroke: BROWN, width: 6 });
  for (const cell of cells) polygon(pen, hexagon(radius + 3, cell), '#d98a1c');
}

interface CellFace {
  letter: string;
  isMiddle: boolean;
  /** How far the honey has risen, from 0 to 1. */
  filled: number;
  /** The common words left that begin with it. */
  left: number;
}

/** Of radius 50. */
export function drawCell(pen: Pen, { letter, isMiddle, filled, left }: CellFace): void {
  const face = rectAround(ORIGIN, 88);
  const colors = isMiddle ? ['#ff9548', '#e8541e'] : ['#fffbe6', '#ffe9a8'];
  polygon(pen, hexagon(44), { fill: downward(pen, face, colors), stroke: '#a35f10', width: 3 });
  if (filled > 0) {
    pen.save();
    pen.clip();
    box(pen, rect(-44, 38 - 78 * filled, 88, 88), 0, isMiddle ? '#c93f14' : '#ffc22e');
    pen.restore();
  }
  shape(pen, 'M-34-3L-18-31H8', { stroke: '#ffffffa0', width: 3.5 });
  if (isMiddle || filled >= 1)
    polygon(pen, hexagon(37), { stroke: '#fff3c4', width: 2, dash: isMiddle ? [] : [3, 5] });
  text(pen, letter.toUpperCase(), xy(0, -4), { size: 40, color: isMiddle ? '#ffffff' : BROWN });
  if (left === 0) return;
  disc(pen, xy(0, 26), 9.5, BROWN);
  text(pen, String(left), xy(0, 26), { size: 13, color: '#fff3c4' });
}
