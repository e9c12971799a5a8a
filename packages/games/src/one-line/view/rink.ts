import { vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  disc,
  downward,
  inset,
  linear,
  ORIGIN,
  oval,
  type Pen,
  placed,
  radial,
  type Rect,
  scatter,
  shadow,
  shape,
  xy,
} from '@playloft/engine/stage';
import { drawTree, sprinkle } from '../../kits/arcade/view/scenery';
import { drawEye, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { drawPeaks, drawStars, drawWash, footing } from '../../kits/sports/view/horizons';

const SCARVES: Record<string, string> = { red: '#f0385a', green: '#22b068', gold: '#ffb81f' };

export function scarfOf(look: string): string {
  return SCARVES[look] ?? '#f0385a';
}

/** Her skates are on the origin, and she is 56 units tall. */
export function drawSkater(pen: Pen, look: string, spread: number): void {
  const coat = '#34386b';
  shadow(pen, ORIGIN, 18, 5, 0.25);
  mirrored(pen, () => {
    shape(pen, 'M2-1H15', { stroke: '#8f9ab8', width: 2 });
    oval(pen, xy(8, -5), 6.5, 3.6, outlined('#ffffff', 1.2));
    placed(pen, { x: 13, y: -31, angle: -0.5 - spread }, () =>
      oval(pen, xy(0, 10), 4.6, 12, outlined(coat, 1.2)),
    );
  });
  shape(
    pen,
    'M0-56c13 0 14 12 15 22q6 27-15 27t-15-27c1-10 2-22 15-22z',
    lit(pen, coat, 26, 1.4, xy(0, -30)),
  );
  shape(pen, 'M0-46q11-8 11 5q7 31-11 31t-11-31q0-13 11-5z', '#ffffff');
  mirrored(pen, () => drawEye(pen, xy(5.5, -42), 3));
  shape(pen, 'M-4-38h8L0-32z', outlined('#ffa01f', 1));
  shape(pen, 'M-15-33q15 7 30 0v5l-5 2 6 10-7 2-5-10q-10 1-19-4z', outlined(scarfOf(look), 1.1));
}

export function drawLookPortrait(pen: Pen, value: string): void {
  placed(pen, { y: 42, scale: 1.5 }, () => drawSkater(pen, value, 0.6));
}

export function drawPost(pen: Pen): void {
  shadow(pen, xy(2, 4), 13, 9, 0.25);
  disc(pen, ORIGIN, 10.5, {
    fill: radial(pen, ORIGIN, 11, ['#ffffff', '#bcd8f5'], xy(-3, -4)),
    stroke: '#4a6fb0',
    width: 1.6,
  });
}

export function drawPond(pen: Pen, area: Rect, board: Rect, horizon: number): void {
  const heavens = { ...area, height: horizon - area.y };
  drawWash(pen, heavens, ['#2f3f98', '#e8a8d0']);
  drawStars(pen, { ...heavens, height: heavens.height * 0.6 });
  drawPeaks(pen, footing(heavens, 70), '#8a8ad0', '#ffffff');
  box(pen, { ...area, y: horizon }, 0, downward(pen, area, ['#ffffff', '#d0dcf8']));
  for (const spot of scatter({ ...area, y: horizon + 8 }, 34).toSorted(
    (one, other) => one.y - other.y,
  ))
    if (vec.distance(spot, centreOf(board)) > board.width * 0.62)
      drawTree(pen, { ...spot, scale: 0.6 }, '#3f9a98', 'fir');
  disc(pen, centreOf(board), board.width * 0.56, {
    fill: linear(pen, board, xy(board.x + board.width, board.y + board.height), [
      '#d6f6ff',
      '#8fd0f5',
    ]),
    stroke: '#ffffff',
    width: 8,
  });
  sprinkle(inset(board, board.width * 0.18), 16, (spot, roll) =>
    placed(pen, { ...spot, angle: 6 * roll }, () =>
      shape(pen, 'M-22 0q22-12 44 0', { stroke: '#ffffff70', width: 1.2 }),
    ),
  );
}
