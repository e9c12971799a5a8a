import { at, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  lighten,
  oval,
  type Pen,
  placed,
  rectAround,
  shape,
  xy,
} from '@playloft/engine/stage';
import { CELLS, placeOf } from '../field';
import { groundAt } from '../levels';
import { CELL, drawCanopy } from './crops';

interface Season {
  grass: string;
  leaves: readonly [string, string];
}

/** Five levels each, from spring to winter. */
const SEASONS: readonly Season[] = [
  { grass: '#a5dc78', leaves: ['#3f9f4f', '#f59ac0'] },
  { grass: '#7fcb6b', leaves: ['#23804a', '#3f9f4f'] },
  { grass: '#b3c47a', leaves: ['#d9572a', '#a8742a'] },
  { grass: '#e3eef7', leaves: ['#2f7a72', '#8fb8cc'] },
];

export function seasonOf(level: number): Season {
  return at(SEASONS, Math.floor((level - 1) / 5));
}

export function spotOf(cell: number): Vec {
  return vec.scale(placeOf(cell), CELL);
}

/** Paints the cells that lie near a place: grass, then mud and water, then trees. */
export function drawGround(pen: Pen, level: number, centre: Vec, reach: number): void {
  const { grass, leaves } = seasonOf(level);
  const cells = CELLS.filter(
    (cell) =>
      Math.abs(spotOf(cell).x - centre.x) < reach && Math.abs(spotOf(cell).y - centre.y) < reach,
  );
  const covered = (ground: string): number[] =>
    cells.filter((cell) => groundAt(level, cell) === ground);
  const rollOf = (cell: number): number => Math.abs(Math.sin(cell * 12.9898) * 437.5) % 1;

  for (const cell of cells) {
    const roll = rollOf(cell);
    box(pen, rectAround(spotOf(cell), CELL + 1), 0, darken(grass, cell % 2 ? 0.035 : 0));
    placed(pen, vec.add(spotOf(cell), xy(((roll * 90) % 14) - 7, 3)), () => {
      if (roll < 0.22)
        shape(pen, 'M-4 3L-6-3M0 3V-5M4 3L6-3', { stroke: darken(grass, 0.18), width: 1.6 });
      if (roll > 0.95) disc(pen, xy(0, 0), 2.4, { fill: '#ffd23f', stroke: '#ffffff', width: 2.4 });
    });
  }
  for (const [ground, rim, color] of [
    ['mud', '#8f6a45', '#a37a50'],
    ['water', '#f0e0a8', '#46b4ea'],
    ['ice', '#ffffff', '#9fdcf5'],
  ] as const) {
    for (const cell of covered(ground)) box(pen, rectAround(spotOf(cell), CELL + 11), 14, rim);
    for (const cell of covered(ground)) box(pen, rectAround(spotOf(cell), CELL + 5), 9, color);
    for (const cell of covered(ground).filter((one) => rollOf(one) < 0.5))
      oval(pen, spotOf(cell), 8, 3.5, { stroke: lighten(color, 0.35), width: 1.5 });
  }
  for (const cell of covered('wood'))
    box(pen, rectAround(spotOf(cell), CELL + 1), 3, darken(leaves[0], 0.5));
  for (const cell of covered('wood')) {
    const roll = rollOf(cell);
    placed(pen, { ...spotOf(cell), scale: 0.8 + roll * 0.3, angle: roll - 0.5 }, () =>
      drawCanopy(pen, leaves[roll > 0.78 ? 1 : 0]),
    );
  }
}
