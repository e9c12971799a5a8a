/** All that never moves: the borders, the lawn, hedges, ponds and molehills. */
import { at, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  darken,
  disc,
  divide,
  fade,
  inset,
  lighten,
  line,
  type Pen,
  placed,
  type Rect,
  rectAround,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { outlined } from '../../kits/arcade/view/toon';
import { cellsOf } from '../paths';
import type { State } from '../state';
import { CELL, type Layout } from './layout';
import { drawTurf } from './life';
import { drawMolehill } from './props';

/** One for every five gardens. */
const SEASONS = [
  { light: '#a9e05f', dark: '#9bd653', hedge: '#2f8f46', blossom: '#ffc2de' },
  { light: '#8fdc7a', dark: '#80d16c', hedge: '#1f8558', blossom: '#fff3a8' },
  { light: '#d3dc68', dark: '#c6d05a', hedge: '#5d8a2c', blossom: '#ff9d4d' },
  { light: '#86d6a4', dark: '#77ca96', hedge: '#1f7566', blossom: '#d6c2ff' },
];
const FLAGS = ['#ffe14d', '#6be3ff'];

function seasonOf(level: number): (typeof SEASONS)[number] {
  return at(SEASONS, Math.floor((level - 1) / 5) % SEASONS.length);
}

function drawBush(pen: Pen, centre: Vec, radius: number, color: string): void {
  disc(pen, centre, radius, darken(color, 0.15));
  disc(pen, vec.add(centre, xy(-0.12 * radius, -0.18 * radius)), radius * 0.8, color);
  disc(pen, vec.add(centre, xy(-0.3 * radius, -0.4 * radius)), radius * 0.35, lighten(color, 0.2));
}

export function drawBorders(pen: Pen, area: Rect, level: number): void {
  const { hedge, blossom } = seasonOf(level);
  box(pen, area, 0, darken(hedge, 0.45));
  const count = Math.round((area.width * area.height) / 900);
  sprinkle(area, count, (spot, roll) =>
    drawBush(pen, spot, 15 + 12 * roll, darken(hedge, 0.25 * roll)),
  );
  sprinkle(area, Math.round(count / 3), (spot, roll) => {
    star(pen, spot, 4 + 3 * roll, blossom, { points: 5, waist: 0.7 });
    disc(pen, spot, 1.6, '#ffb02e');
  });
}

/** Joins cells of one kind into a rounded mass. */
function drawMass(pen: Pen, spots: readonly Vec[], margin: number, color: string): void {
  for (const spot of spots) {
    box(pen, rectAround(spot, CELL + 2 * margin), 10, color);
    for (const other of spots)
      if (vec.distance(spot, other) === CELL) line(pen, [spot, other], color, CELL + 2 * margin);
  }
}

export function drawGrounds(pen: Pen, state: State, { lawn, spot }: Layout): void {
  const { light, dark, hedge, blossom } = seasonOf(state.level);
  box(pen, inset(lawn, -9), 12, outlined('#c9744a', 2));
  box(pen, inset(lawn, -4.5), 8, { stroke: '#f0a878', width: 6, dash: [16, 10] });
  box(pen, lawn, 3, { fill: light, stroke: '#4a2a1680', width: 2 });
  state.ground.forEach((_, cell) => cell % 2 && box(pen, rectAround(spot(cell), CELL), 0, dark));
  sprinkle(inset(lawn, 8), 70, (place, roll) =>
    roll > 0.8
      ? star(pen, place, 2.6, '#ffffffb0', { points: 5, waist: 0.6 })
      : placed(pen, place, () =>
          shape(pen, 'M-3-3l2 4M0-4v5M3-3l-2 4', { stroke: fade(hedge, 0.3), width: 1 }),
        ),
  );

  drawTurf(pen, lawn, hedge, blossom);
  const ponds = cellsOf(state, 'pond').map(spot);
  drawMass(pen, ponds, 1, '#e9d9a8');
  drawMass(pen, ponds, -2, '#2596c9');
  drawMass(
    pen,
    ponds.map((pond) => vec.add(pond, xy(1, 2))),
    -5,
    '#4cc3ec',
  );
  ponds.forEach((pond, index) =>
    placed(pen, { ...pond, angle: index % 3 ? 0 : index }, () =>
      index % 3
        ? shape(pen, 'M-8 0q4-4 8 0t8 0', { stroke: '#ffffff90', width: 1.5 })
        : shape(pen, 'M0 0L8-3A8.5 8.5 0 1 0 8 3z', outlined('#56c456', 1)),
    ),
  );

  const hedges = cellsOf(state, 'hedge').map(spot);
  drawMass(
    pen,
    hedges.map((place) => vec.add(place, xy(2, 4))),
    0,
    darken(dark, 0.25),
  );
  drawMass(pen, hedges, 0, darken(hedge, 0.55));
  for (const place of hedges) {
    for (const corner of divide(rectAround(place, CELL - 4), 2, 2))
      drawBush(pen, centreOf(corner), 9, hedge);
    disc(pen, vec.add(place, vec.fromAngle(place.x + 2 * place.y, 7)), 2.2, blossom);
  }
  cellsOf(state, 'hole').forEach((hole, index, { length }) =>
    placed(pen, spot(hole), () =>
      drawMolehill(pen, at(FLAGS, Math.min(index, length - 1 - index) % 2)),
    ),
  );
}
