/** Where things lie, and the garden itself. Raiders come from the top of an upright stage, and the right of a wide one. */
import { at, range, type Vec, vec } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  divide,
  lighten,
  oval,
  type Pen,
  placed,
  type Rect,
  rect,
  rectAround,
  scatter,
  type StageSize,
  xy,
} from '@playloft/engine/stage';
import { lit } from '../../kits/arcade/view/toon';
import { drawPuppet } from '../../kits/puppets/view/puppet';
import { CELLS, LANES } from '../days';
import type { Place } from '../state';
import { CROPS } from './props';

const TRAY = 66;
const SEASONS = [
  ['#8fd65c', '#3f9f4a', '#ffffff'],
  ['#6fcf6a', '#2a8f5a', '#ff9ac2'],
  ['#c2d05a', '#d9822e', '#fff3a8'],
  ['#6ab89a', '#2f6f7a', '#c9d9ff'],
] as const;

export interface Garden {
  /** The side of a cell, or its shorter side. */
  unit: number;
  spotOf(this: void, place: Place): Vec;
  areaOf(this: void, place: Place): Rect;
  tray: Rect;
  cardAreas(count: number): Rect[];
}

export function gardenOf({ width, height, portrait }: StageSize): Garden {
  const cell = portrait
    ? xy(Math.min(76, width / LANES), (height - TRAY - 44) / (CELLS + 0.7))
    : xy((width - 150) / (CELLS + 1.2), Math.min(80, (height - 50) / LANES));
  const spotOf = ({ lane, along }: Place): Vec =>
    portrait
      ? xy(width / 2 + (lane - 2) * cell.x, height - TRAY - (along + 1.05) * cell.y)
      : xy(128 + (along + 1.2) * cell.x, height / 2 + 20 + (lane - 2) * cell.y);
  const tray = portrait ? rect(0, height - TRAY, width, TRAY) : rect(0, 0, 128, height);
  return {
    unit: Math.min(cell.x, cell.y),
    spotOf,
    areaOf: (place) => rectAround(spotOf(place), cell.x, cell.y),
    tray,
    cardAreas: (count) =>
      portrait
        ? divide(rect(4, tray.y + 4, width - 8, TRAY - 8), Math.max(6, count), 1, 3)
        : divide(rect(5, 50, 118, 280), 2, 4, 4),
  };
}

export function paintGarden(
  pen: Pen,
  area: Rect,
  { spotOf, areaOf, unit }: Garden,
  level: number,
): void {
  const [grass, hedge, flower] = at(SEASONS, Math.floor((level - 1) / 5));
  box(pen, area, 0, darken(grass, 0.16));
  for (const lane of range(LANES)) {
    box(pen, areaOf({ lane, along: -1 }), 6, lane % 2 ? '#9c6a44' : '#a8764c');
    for (const along of range(CELLS))
      box(
        pen,
        areaOf({ lane, along }),
        4,
        lighten(darken(grass, 0.07 * (lane % 2)), 0.09 * (along % 2)),
      );
  }
  scatter(area, 90).forEach((spot, index) =>
    disc(pen, spot, index % 5 ? 1.4 : 2.4, index % 5 ? '#1f6a2a30' : flower),
  );
  for (const step of range(2 * LANES)) {
    placed(pen, { ...spotOf({ lane: step / 2 - 0.25, along: -0.86 }), scale: unit / 125 }, () =>
      drawPuppet(pen, at(CROPS, step % 2)),
    );
  }
  for (const bush of range(54)) {
    const spot = spotOf({
      lane: (bush % 18) / 2 - 2,
      along: CELLS + 0.85 - 0.42 * Math.floor(bush / 18) + 0.08 * (bush % 2),
    });
    disc(pen, spot, unit * 0.42, lit(pen, hedge, unit * 0.42, 1.5, spot));
    for (const leaf of range(4))
      oval(
        pen,
        vec.add(spot, vec.fromAngle(leaf * 1.7 + bush, unit * 0.22)),
        5,
        3,
        leaf % 2 ? lighten(hedge, 0.25) : darken(hedge, 0.2),
      );
    if (bush % 3 === 0) disc(pen, vec.add(spot, xy(-5, 4)), 3, flower);
  }
}
