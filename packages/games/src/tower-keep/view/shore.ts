/** The beach, laid with the sea at the top of an upright stage and at the left of a wide one. */
import { at, range, type Vec } from '@playloft/engine/rules';
import {
  box,
  disc,
  drawBackdrop,
  line,
  type Pen,
  placed,
  polygon,
  type Rect,
  rect,
  rectAround,
  scatter,
  type Stage,
  type StageSize,
  xy,
} from '@playloft/engine/stage';
import { drawPuppet } from '../../kits/puppets/view/puppet';
import { beachOf, centreOfCell, COLUMNS, ROWS } from '../beaches';
import { LITTER } from './buildings';

export const BAR = 48;
const SANDS = [
  ['#ffe6a8', '#e0bd85'],
  ['#ffd9b0', '#dfae8f'],
  ['#fff0c2', '#d9c08f'],
  ['#ffdcd2', '#dba8a4'],
  ['#f2e8dc', '#bdb2ac'],
] as const;

export interface Shore {
  unit: number;
  place(this: void, cell: Vec): Vec;
  areaOf(cell: number): Rect;
}

export function shoreOf({ width, height, portrait }: StageSize): Shore {
  const unit = portrait
    ? Math.min(width / COLUMNS, (height - 2 * BAR - 8) / ROWS)
    : Math.min((height - 10) / COLUMNS, (width - 230) / ROWS);
  const place = ({ x, y }: Vec): Vec => {
    const [across, down] = [(x - (COLUMNS - 1) / 2) * unit, (y - (ROWS - 1) / 2) * unit];
    return portrait
      ? xy(width / 2 + across, height / 2 + down - 2)
      : xy(width / 2 + down, height / 2 + across + 4);
  };
  return { unit, place, areaOf: (cell) => rectAround(place(centreOfCell(cell)), unit) };
}

/** A strip across the beach between two rows, with rippled edges. */
function band({ place }: Shore, from: number, to: number, drift: number): Vec[] {
  const edge = (row: number): Vec[] =>
    range(65).map((step) =>
      place(xy(step / 4 - 4.5, row + 0.06 * Math.sin(step * 0.9 + drift + row))),
    );
  return [...edge(from), ...edge(to).reverse()];
}

function wetBands(level: number): [number, number][] {
  const isWet = (row: number): boolean => row < ROWS && beachOf(level).isWet(row * COLUMNS);
  return range(ROWS)
    .filter((row) => isWet(row) && !isWet(row - 1))
    .map((row) => [
      row === 0 ? -1 : row - 0.5,
      (range(ROWS + 1).find((end) => end > row && !isWet(end)) ?? ROWS) - 0.5,
    ]);
}

export function paintBeach(pen: Pen, area: Rect, shore: Shore, level: number): void {
  const { routes, plots } = beachOf(level);
  const { unit, place } = shore;
  const [dry, wet] = at(SANDS, Math.floor((level - 1) / 4));
  box(pen, area, 0, dry);
  for (const [from, to] of wetBands(level)) polygon(pen, band(shore, from, to, 0), wet);
  scatter(area, 420).forEach((grain, index) =>
    disc(pen, grain, 0.8 + (index % 3) / 3, index % 2 ? '#ffffff70' : '#a8783f30'),
  );
  for (const [color, width] of [
    ['#c9985c50', 1],
    ['#ffffff', 0.86],
    ['#7fe6e6', 0.76],
    ['#4fd3e6', 0.5],
  ] as const) {
    for (const route of routes) line(pen, route.map(place), color, width * unit);
  }
  for (const route of routes)
    for (const side of [-1, 1])
      line(
        pen,
        route.map(({ x, y }) => place(xy(x + 0.15 * side, y + 0.15 * side))),
        '#ffffff80',
        2,
        [9, 34 + 9 * side],
      );
  for (const plot of plots)
    disc(pen, place(centreOfCell(plot)), 0.3 * unit, {
      fill: '#ffffff38',
      stroke: '#9c6a3560',
      width: 1.5,
      dash: [4, 4],
    });
  for (const spot of range(COLUMNS * ROWS)) {
    const isBare =
      !plots.includes(spot) && !routes.flat().some(({ x, y }) => y * COLUMNS + x === spot);
    if (isBare && spot % 7 < 5)
      placed(pen, { ...place(centreOfCell(spot)), scale: unit / 115 }, () =>
        drawPuppet(pen, at(LITTER, spot % (spot < 16 ? 2 : 5))),
      );
  }
}

/** `tide` is from 0 to 1. */
export function drawTide(
  pen: Pen,
  shore: Shore,
  level: number,
  tide: number,
  timeMs: number,
): void {
  if (tide === 0) return;
  for (const [from, to] of wetBands(level)) {
    const start = from < 0 ? from : (from + to) / 2;
    polygon(
      pen,
      band(shore, start + (from - start) * tide, start + (to - start) * tide, timeMs / 500),
      { fill: '#2fc6f5cc', stroke: '#ffffffd0', width: 3 },
    );
  }
}

export function drawBeach(
  stage: Pick<Stage<unknown, unknown>, 'size' | 'cached' | 'timeMs'>,
  pen: Pen,
  shore: Shore,
  level: number,
): void {
  drawBackdrop(
    stage,
    pen,
    (easel, area) => paintBeach(easel, area, shore, level),
    `beach-${level}`,
  );
  const lap = 0.08 * Math.sin(stage.timeMs / 900);
  polygon(pen, band(shore, -7, lap - 0.5, stage.timeMs / 700), {
    fill: '#3fd0e6',
    stroke: '#ffffff',
    width: 5,
  });
  polygon(pen, band(shore, -7, -lap - 1.1, -stage.timeMs / 900), '#1fa8e0');
  if (stage.size.portrait)
    box(pen, rect(-10, stage.size.height - BAR - 6, stage.size.width + 20, BAR + 16), 0, {
      fill: '#b9814f',
      stroke: '#8a5a34',
      width: 3,
    });
}
