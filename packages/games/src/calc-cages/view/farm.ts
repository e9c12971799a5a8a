import { at, clamp, range, TAU, vec } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  type Rect,
  rect,
  scatter,
  shadow,
  shape,
  text,
  textWidth,
  xy,
} from '@playloft/engine/stage';
import { drawCloud, drawHills, drawTree, sprinkle } from '../../kits/arcade/view/scenery';
import { drawEye, drawLimb, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { bordersOf, squaresOf } from '../../kits/puzzles/view/desk';
import { drawWash } from '../../kits/sports/view/horizons';
import { type Operation, signOf } from '../pens';
import type { Pasture } from '../rules';

const FLEECES: Record<string, string> = { white: '#ffffff', pink: '#ffd6ec', gold: '#ffe48a' };
const RAIL = '#a86a34';
/** At a sign's size ÷ is much like +, so each operation has a paint too. */
const SIGN_PAINTS: Record<Operation, string> = {
  '+': '#fff3cf',
  '−': '#ffd2d2',
  '×': '#ffd866',
  '÷': '#bfe2ff',
};

/** About 48 units across. One that was given is grey. */
export function drawSheep(pen: Pen, look: string): void {
  const fleece = FLEECES[look] ?? '#d4d4e0';
  const tufts = range(9).map((tuft) => vec.fromAngle((tuft * TAU) / 9, 12));
  shadow(pen, xy(1, 20), 19, 4, 0.3);
  for (const x of [-8, 5]) line(pen, [xy(x, 12), xy(x, 20)], '#4a4058', 4);
  for (const tuft of tufts)
    disc(pen, xy(tuft.x * 1.1 - 2, tuft.y * 0.85), 7.4, darken(fleece, 0.45));
  for (const tuft of tufts) disc(pen, xy(tuft.x * 1.1 - 2, tuft.y * 0.85), 6.3, fleece);
  disc(pen, xy(-2, 0), 12, fleece);
  placed(pen, { x: 16, y: -7 }, () => {
    mirrored(pen, () => oval(pen, xy(6.5, -2), 3.6, 2, '#4a4058'));
    oval(pen, ORIGIN, 5.8, 7.4, '#4a4058');
    mirrored(pen, () => drawEye(pen, xy(2.5, -1), 2, xy(0, 0.4)));
    oval(pen, xy(0, -7), 4.5, 2.8, fleece);
  });
}

export function drawLookPortrait(pen: Pen, value: string): void {
  placed(pen, { scale: 1.8 }, () => drawSheep(pen, value));
}

/** He sits on the origin. */
export function drawCollie(pen: Pen, wag: number): void {
  const coat = '#4a4468';
  drawLimb(pen, [xy(14, -8), xy(30, -12), xy(36 + 5 * wag, -28)], coat, 8);
  shape(pen, 'M-22 0q-2-44 22-44t22 44z', lit(pen, coat, 26, 1.6, xy(0, -22)));
  shape(pen, 'M-9 0q-4-30 9-36q13 6 9 36z', '#ffffff');
  mirrored(pen, () => oval(pen, xy(9, -2), 7, 4.5, outlined('#ffffff', 1.3)));
  shape(pen, 'M-16-40L0-24 16-40z', outlined('#f0403a', 1.3));
  placed(pen, { y: -56 }, () => {
    oval(pen, ORIGIN, 20, 18, lit(pen, coat, 20, 1.6));
    mirrored(pen, () =>
      shape(pen, 'M9-17q16-8 19 14q-11 2-13-6z', outlined(darken(coat, 0.2), 1.4)),
    );
    shape(pen, 'M-3-17h6q1 15 9 21q1 13-12 13T-12 4q8-6 9-21z', '#ffffff');
    shape(pen, 'M-4 10h8v6a4 4 0 0 1-8 0z', outlined('#ff7f9a', 1));
    oval(pen, xy(0, 5), 4.6, 3.3, INK);
    mirrored(pen, () => drawEye(pen, xy(9.5, -4), 3.8, xy(-0.3, 0.6)));
  });
}

export function drawDowns(pen: Pen, area: Rect, horizon: number): void {
  drawWash(pen, { ...area, height: horizon - area.y + 30 }, ['#6fc4f5', '#e8f8ff']);
  for (const spot of scatter({ ...area, height: horizon * 0.6 }, 5)) drawCloud(pen, spot);
  drawHills(pen, { ...area, y: horizon - 44 }, '#a8d88a', 40, 2);
  drawHills(pen, { ...area, y: horizon - 14 }, '#6fbf55', 24, 1);
  placed(pen, { x: area.x + 64, y: horizon + 4 }, () => {
    shape(pen, 'M-30 0V-32L-16-52H16L30-32V0z', outlined('#d9483a', 1.4));
    shape(pen, 'M-11 0V-24H11V0L-11-24M11-24L-11 0M-33-30L-17-54H17L33-30', {
      stroke: '#fff6e2',
      width: 2.6,
    });
  });
  for (const tree of range(2))
    drawTree(
      pen,
      {
        x: area.x + area.width - 46 - 44 * tree,
        y: horizon + 6 - 8 * tree,
        scale: 0.8 - 0.2 * tree,
      },
      '#3fa84f',
    );
  sprinkle({ ...area, y: horizon + 20 }, 80, (spot, roll) =>
    disc(pen, spot, 1.8, roll > 0.5 ? '#ffffff' : '#ffe14d'),
  );
}

export function drawPens(pen: Pen, board: Rect, { size, paddocks }: Pasture): void {
  const squares = squaresOf(board, size);
  const owners = squares.map((_, cell) => paddocks.findIndex(({ cells }) => cells.includes(cell)));
  squares.forEach((square, cell) =>
    box(pen, square, 0, {
      fill: (cell + Math.floor(cell / size) * (1 - (size % 2))) % 2 ? '#c2e88a' : '#b6e07c',
      stroke: '#5a8a2a30',
      width: 1,
    }),
  );
  const rails = bordersOf(squares, owners);
  for (const [color, width] of [
    [darken(RAIL, 0.5), 5.5],
    [RAIL, 3.4],
  ] as const) {
    for (const rail of rails) line(pen, rail, color, width);
    box(pen, board, 2, { stroke: color, width: width + 2 });
  }
  for (const post of rails.flat()) disc(pen, post, 3.4, outlined('#d9a05b', 1));
}

export function drawSigns(pen: Pen, squares: readonly Rect[], { paddocks }: Pasture): void {
  for (const paddock of paddocks) {
    const { x, y, width } = at(squares, at(paddock.cells, 0));
    const style = {
      size: clamp(width * 0.3, 15, 19),
      weight: 700,
      color: '#4a2a14',
      align: 'left',
    } as const;
    box(
      pen,
      rect(x + 1, y + 1, textWidth(pen, signOf(paddock), style) + 6, style.size + 1),
      3,
      outlined(
        SIGN_PAINTS[paddock.cells.length > 1 && !paddock.isSecret ? paddock.operation : '+'],
        1,
      ),
    );
    text(pen, signOf(paddock), xy(x + 4, y + 2 + style.size / 2), style);
  }
}
