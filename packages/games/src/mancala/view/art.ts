/** A carved board on a woven cloth, and its glass seeds. */
import { at, range, type Vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  clipped,
  darken,
  disc,
  inset,
  lighten,
  line,
  linear,
  ORIGIN,
  oval,
  type Pen,
  placed,
  polygon,
  radial,
  type Rect,
  rect,
  shape,
  shifted,
  xy,
} from '@playloft/engine/stage';
import { drawWornCloth } from '../../kits/looks/view/worn';

export const SIDE_COLORS = ['#19b8a6', '#f0503c'] as const;
export const GLASS = ['#35d0ff', '#ff5d8f', '#7ee04f', '#ffd23f', '#b98aff', '#ff9440'];
const THREADS = ['#e8a317', '#1f7a4d', '#b8321f', '#23204a'];
const WOOD = '#a8622d';
const BLOCK = 56;

/** Of radius 10. */
export function drawSeed(pen: Pen, color: string): void {
  oval(pen, xy(1.5, 2.5), 10, 9.4, '#1c0a0060');
  disc(
    pen,
    ORIGIN,
    10,
    radial(pen, ORIGIN, 11, [lighten(color, 0.55), color, darken(color, 0.4)], xy(3, 4)),
  );
  placed(pen, { x: -3.4, y: -4, angle: -0.6 }, () => oval(pen, ORIGIN, 3.6, 2, '#ffffffd0'));
}

/** Where a hollow's seeds lie, in a sunflower's spiral. */
export function seedSpot(hollow: Rect, seed: number): Vec {
  const { x, y } = centreOf(hollow);
  const isLong =
    Math.max(hollow.width, hollow.height) > 2.1 * Math.min(hollow.width, hollow.height);
  const layer = isLong ? 26 : 11;
  const reach = 0.36 * Math.sqrt(((seed % layer) + 0.4) / layer);
  const angle = seed * 2.4 + x + y;
  return xy(
    x + Math.cos(angle) * reach * hollow.width,
    y + Math.sin(angle) * reach * hollow.height,
  );
}

function drawBlock(pen: Pen, kind: number): void {
  const [ground, thread] = [at(THREADS, kind % 4), at(THREADS, (kind + 1 + (kind >> 2)) % 4)];
  box(pen, rect(0, 0, BLOCK + 0.5, BLOCK + 0.5), 0, ground);
  if (kind % 3 === 0)
    for (const band of range(4)) box(pen, rect(0, 4 + 14 * band, BLOCK, 6), 0, thread);
  else if (kind % 3 === 1) shape(pen, 'M28 4l24 24-24 24L4 28zM28 18L18 28l10 10 10-10z', thread);
  else
    shape(pen, 'M2 20l13-12 13 12 13-12 13 12M2 46l13-12 13 12 13-12 13 12', {
      stroke: thread,
      width: 6,
    });
  box(pen, rect(0, 0, 2.5, BLOCK), 0, '#f7e3b5');
}

export function drawCloth(pen: Pen, area: Rect): void {
  if (drawWornCloth(pen, area, 120)) return;
  for (const row of range(Math.ceil(area.height / BLOCK)))
    for (const column of range(Math.ceil(area.width / BLOCK)))
      placed(pen, { x: area.x + BLOCK * column, y: area.y + BLOCK * row }, () =>
        drawBlock(pen, (row * 3 + column * 2) % 7),
      );
  for (let y = area.y; y < area.y + area.height; y += 3)
    line(pen, [xy(area.x, y), xy(area.x + area.width, y)], '#00000018', 1);
  box(
    pen,
    area,
    0,
    radial(pen, centreOf(area), Math.max(area.width, area.height) * 0.7, [
      '#2a0f0460',
      '#1a0802b8',
    ]),
  );
}

export function drawPlank(pen: Pen, board: Rect): void {
  const radius = Math.min(board.width, board.height) * 0.26;
  const isUpright = board.height > board.width;
  box(pen, shifted(inset(board, -2), 5, 11), radius, '#12050070');
  box(pen, shifted(board, 0, 5), radius, darken(WOOD, 0.5));
  box(
    pen,
    board,
    radius,
    linear(pen, board, xy(board.x + board.width, board.y + board.height), [
      lighten(WOOD, 0.28),
      WOOD,
      darken(WOOD, 0.15),
    ]),
  );
  clipped(pen, board, radius, () => {
    for (const streak of range(26)) {
      const points = range(25).map((step) => {
        const [along, across] = [
          step / 24,
          streak / 25 + 0.012 * Math.sin(step * 0.5 + streak * streak),
        ];
        const [x, y] = isUpright ? [across, along] : [along, across];
        return xy(board.x + x * board.width, board.y + y * board.height);
      });
      line(pen, points, streak % 3 ? '#4a200c22' : '#ffd9a020', 1 + (streak % 2));
    }
  });
  box(pen, inset(board, 3), radius - 2, { stroke: '#ffd9a050', width: 1.5 });
  const middle = centreOf(board);
  const length = Math.max(board.width, board.height) * 0.7;
  placed(pen, { ...middle, angle: isUpright ? Math.PI / 2 : 0 }, () => {
    for (let x = -length / 2; x < length / 2; x += 14)
      polygon(pen, [xy(x, 0), xy(x + 6, -5), xy(x + 12, 0), xy(x + 6, 5)], '#4a200c80');
  });
}

export function drawHollow(pen: Pen, area: Rect, rim: string): void {
  const radius = Math.min(area.width, area.height) / 2;
  const bowl = inset(area, 2.5);
  box(pen, shifted(bowl, 0.8, 2), radius, '#ffd9a070');
  const fill = linear(pen, bowl, xy(bowl.x + bowl.width * 0.5, bowl.y + bowl.height), [
    '#2e1206',
    '#5c2c11',
    '#84491f',
  ]);
  box(pen, bowl, radius, { fill, stroke: rim, width: 1.8 });
}
