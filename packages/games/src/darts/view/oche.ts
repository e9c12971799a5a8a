/** The cabinet that the board hangs in, and the floor that runs from it to her toes. */
import { range, type Vec } from '@playloft/engine/rules';
import {
  box,
  disc,
  downward,
  inset,
  line,
  type Pen,
  placed,
  polygon,
  type Rect,
  rect,
  shifted,
  xy,
} from '@playloft/engine/stage';
import { mirrored, outlined } from '../../kits/arcade/view/toon';

const OAK = ['#a96a34', '#6e3d1c'];
const BAIZE = ['#1d6a4c', '#103c30'];
const BRASS = '#e8bf62';

function drawPanel(pen: Pen, panel: Rect): void {
  box(pen, shifted(panel, 4, 6), 10, '#0a041860');
  box(pen, panel, 10, { fill: downward(pen, panel, OAK), stroke: '#2a1408', width: 2 });
  box(pen, inset(panel, 9), 6, { fill: downward(pen, panel, BAIZE), stroke: BRASS, width: 1.5 });
}

/** Its two `doors` stand open, left and right. */
export function drawCabinet(pen: Pen, centre: Vec, across: number, doors: readonly Rect[]): void {
  for (const door of doors) drawPanel(pen, door);
  drawPanel(
    pen,
    rect(centre.x - across / 2 - 4, centre.y - across / 2 - 8, across + 8, across + 12),
  );
  for (const door of doors) {
    const x = door.x < centre.x ? door.x + door.width : door.x;
    for (const share of [0.12, 0.88])
      box(pen, rect(x - 7, door.y + share * door.height - 12, 14, 24), 3, outlined(BRASS, 1.2));
  }
}

/** Floorboards, the mat, and the brass-bound bar that she stands behind. */
export function drawOche(pen: Pen, floor: Rect): void {
  const { width, height } = floor;
  box(pen, floor, 0, downward(pen, floor, ['#3a2014', '#8a5630']));
  placed(pen, { x: floor.x + width / 2, y: floor.y }, () => {
    mirrored(pen, () => {
      for (const board of range(Math.ceil(width / 70)))
        line(
          pen,
          [xy(35 * board, 0), xy(35 * board * (1 + height / 70), height)],
          '#1c0e0880',
          1.2,
        );
    });
    const [far, near] = [70, 70 + 1.3 * height];
    const mat = [xy(-far, 0), xy(far, 0), xy(near, height), xy(-near, height)];
    polygon(pen, mat, { fill: '#8f2430', stroke: BRASS, width: 1.5 });
    box(pen, rect(-near - 14, height - 11, 2 * near + 28, 14), 4, outlined(BRASS, 1.5));
    for (const x of [-near, 0, near]) disc(pen, xy(x, height - 5), 2, '#6b420f');
  });
  line(pen, [xy(floor.x, floor.y), xy(floor.x + width, floor.y)], '#1c0e08', 3);
}
