/** A lacquered table in a tea house, and the silk board on it. */
import { at, range, type Vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  clipped,
  disc,
  downward,
  glow,
  type Grid,
  inset,
  line,
  linear,
  ORIGIN,
  oval,
  type Pen,
  placed,
  radial,
  type Rect,
  rect,
  shadow,
  shape,
  shifted,
  xy,
} from '@playloft/engine/stage';
import { lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { COLUMNS, OPENING, POINTS, pointsFrom, rowOf } from '../board';

const GOLD = '#f2c14e';
const LINE = '#7a4a22';
const CLOUD = 'M-26 8q-10-12 3-15q2-13 15-8q10-9 18 2q14-2 12 11q8 10-8 10zM-10 2q-5-8 3-9t5 6';

export function drawLantern(pen: Pen): void {
  glow(pen, ORIGIN, 80, '#ffb02e', 0.6);
  line(pen, [xy(0, -120), xy(0, 50)], GOLD, 1.6);
  oval(pen, ORIGIN, 32, 26, {
    fill: radial(pen, ORIGIN, 32, ['#ffd36b', '#ff5a36', '#d41f2c']),
    stroke: '#7a0f1a',
    width: 1.2,
  });
  for (const width of [9, 21]) oval(pen, ORIGIN, width, 26, { stroke: '#ffd36b90', width: 1 });
  for (const y of [-30, 24]) box(pen, rect(-13, y, 26, 6), 2, outlined(GOLD, 1));
  shape(pen, 'M-2 38h4l4 20h-12z', GOLD);
}

function drawTea(pen: Pen): void {
  shadow(pen, xy(-12, 24), 44, 8);
  placed(pen, { x: -16 }, () => {
    shape(pen, 'M20-8q20-4 14 12q-4 8-14 8M-20 6q-12-2-18-18', { stroke: '#cfe3ee', width: 5 });
    oval(pen, xy(0, 3), 25, 20, lit(pen, '#eef6fb', 34, 1));
    shape(pen, 'M-12-14q12-10 24 0zM0-20v-2', { fill: '#2f62c4', stroke: '#2f62c4', width: 4 });
    placed(pen, { y: 6, scale: 0.55 }, () => shape(pen, CLOUD, { stroke: '#2f62c4', width: 2.6 }));
  });
  shape(pen, 'M28 8h24q-2 16-12 16t-12-16z', lit(pen, '#eef6fb', 60, 1));
  oval(pen, xy(40, 8), 12, 3, '#b9a23a');
}

export function drawLacquer(pen: Pen, area: Rect, props: readonly Vec[]): void {
  box(
    pen,
    area,
    0,
    radial(pen, centreOf(area), Math.max(area.width, area.height) * 0.7, [
      '#d4313a',
      '#9c1526',
      '#5a0a1c',
    ]),
  );
  for (const row of range(Math.ceil(area.height / 62) + 1))
    for (const column of range(Math.ceil(area.width / 104) + 1))
      placed(
        pen,
        { x: area.x + 104 * column + 52 * (row % 2), y: area.y + 62 * row, opacity: 0.22 },
        () => shape(pen, CLOUD, { stroke: GOLD, width: 1.6 }),
      );
  props.forEach((spot, index) =>
    placed(pen, spot, () => (index % 2 ? drawTea(pen) : drawLantern(pen))),
  );
}

function drawRiver(pen: Pen, river: Rect): void {
  box(pen, river, 0, downward(pen, river, ['#8fd3dc', '#b8e8e4', '#8fd3dc']));
  clipped(pen, river, 0, () => {
    for (const wave of range(12)) {
      const place = {
        x: river.x + (wave * river.width) / 11,
        y: river.y + river.height * (wave % 2 ? 0.38 : 0.74),
      };
      placed(pen, place, () =>
        shape(pen, 'M-14 0q7-8 14 0q-4-1-3-4M0 0q7-8 14 0', { stroke: '#3f9aad', width: 1.3 }),
      );
    }
  });
}

export function drawSilk(pen: Pen, grid: Grid): void {
  const { area, centre, cellSize } = grid;
  const frame = inset(area, -4);
  const rule = (from: number, to: number): void => line(pen, [centre(from), centre(to)], LINE, 1.2);
  box(pen, shifted(frame, 3, 7), 10, '#24020a70');
  box(pen, frame, 8, {
    fill: linear(pen, frame, xy(frame.x + frame.width, frame.y + frame.height), [
      '#fbe3ae',
      '#e9bf7a',
    ]),
    stroke: GOLD,
    width: 3,
  });
  drawRiver(pen, { ...centre(36), width: 8 * cellSize, height: cellSize });
  for (const palace of [3, 66]) {
    box(pen, { ...centre(palace), width: 2 * cellSize, height: 2 * cellSize }, 0, '#d9772a30');
    rule(palace, palace + 20);
    rule(palace + 2, palace + 18);
  }
  for (const row of range(10)) rule(COLUMNS * row, COLUMNS * row + 8);
  for (const file of range(COLUMNS))
    for (const start of [0, 45]) rule(start + file, start + 36 + file);
  box(pen, inset(area, cellSize / 2 - 3), 0, { stroke: LINE, width: 2 });
  const opening = pointsFrom(OPENING);
  for (const point of POINTS.filter((one) => at(opening, one) > 0 && rowOf(one) % 9 !== 0))
    placed(pen, centre(point), () => {
      mirrored(pen, () => shape(pen, 'M3-8v5h5M3 8v-5h5', { stroke: LINE, width: 1 }));
      disc(pen, ORIGIN, 1, LINE);
    });
}
