/** The lanes themselves, each painted along y = 0. */
import { at, range } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  glow,
  inset,
  line,
  type Pen,
  placed,
  rect,
  rectAround,
  shadow,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { lit, outlined } from '../../kits/arcade/view/toon';
import type { Surface } from '../state';
import { COLUMN, ROW } from './layout';

export const LANDS = [
  { grass: '#a5dd55', leaves: '#3fae4f', water: '#3dbcf0', flowers: '#ffe14d', tree: 'round' },
  { grass: '#8fd680', leaves: '#ff9ec4', water: '#3dbcf0', flowers: '#ffffff', tree: 'round' },
  { grass: '#a3c25a', leaves: '#e08a2b', water: '#2fb5b0', flowers: '#c98aff', tree: 'round' },
  { grass: '#e9f4fc', leaves: '#2f8f7a', water: '#2f7fd0', flowers: '#a8d4f0', tree: 'fir' },
  { grass: '#4f8f8a', leaves: '#2f6f9a', water: '#2a4fa8', flowers: '#fff3a8', tree: 'fir' },
] as const;

export const STRIP = rect(-12 * COLUMN, -ROW / 2 - 0.5, 24 * COLUMN, ROW + 1);
const LEAVES = ['#ffc21f', '#e8502a', '#f2952b'];
const FOOT = ROW / 2;

function across(pen: Pen, y: number, color: string, width: number, dash?: number[]): void {
  line(pen, [xy(STRIP.x, y), xy(-STRIP.x, y)], color, width, dash);
}

/** A heap of leaves, with a door. */
function drawNest(pen: Pen): void {
  shadow(pen, xy(2, 15), 28, 6, 0.35);
  shape(pen, 'M-25 15q0-34 25-34t25 34z', lit(pen, '#d9762b', 26, 1.5));
  range(7).forEach((leaf) =>
    placed(pen, { y: 13, angle: 0.44 * (leaf - 3) }, () =>
      shape(pen, 'M0-17q-7-8 0-17q7 9 0 17z', outlined(at(LEAVES, leaf % 3), 0.9)),
    ),
  );
  shape(pen, 'M-9 15V7a9 9 0 0 1 18 0v8z', { fill: '#ffe98a', stroke: '#5a2a14', width: 2.5 });
}

/** `isEdged` where the lane above is of another kind, so that a kerb or a bank shows. */
export function drawLane(
  pen: Pen,
  surface: Surface,
  district: number,
  isOdd: boolean,
  isEdged: boolean,
): void {
  const { grass, water, flowers } = at(LANDS, district);
  const specks = inset(STRIP, 5);
  if (surface === 'road') {
    box(pen, STRIP, 0, district === 4 ? '#3a3a5c' : '#5f607a');
    sprinkle(specks, 120, (spot) => disc(pen, spot, 0.9, '#ffffff18'));
    if (isEdged) across(pen, 2 - FOOT, '#c9c9dc', 5);
    else across(pen, 1.5 - FOOT, '#fff6d0', 2.5, [20, 20]);
  } else if (surface === 'rail') {
    box(pen, STRIP, 0, '#a3968f');
    sprinkle(specks, 300, (spot, roll) =>
      disc(pen, spot, 1.5, roll > 0.5 ? '#ffffff40' : '#00000020'),
    );
    for (let x = STRIP.x; x < -STRIP.x; x += 20)
      box(pen, rect(x, -12, 8, 32), 2, outlined('#7a4f33', 0.8));
    for (const y of [-5, 13]) {
      across(pen, y + 1.5, '#45405a', 4);
      across(pen, y, '#e6eaf5', 2.5);
    }
  } else if (surface === 'river' || surface === 'lilies') {
    box(pen, STRIP, 0, isOdd ? water : darken(water, 0.05));
    sprinkle(specks, 30 + Number(isOdd), (spot) =>
      placed(pen, spot, () => shape(pen, 'M-8 0q4-3 8 0t8 0', { stroke: '#ffffff55', width: 1.5 })),
    );
    if (isEdged) across(pen, 7 - FOOT, darken(water, 0.25), 6);
    if (isEdged) across(pen, 2 - FOOT, '#8a5a35', 6);
  } else {
    box(pen, STRIP, 0, surface === 'nest' ? '#f7dc8a' : isOdd ? grass : darken(grass, 0.05));
    sprinkle(specks, 60 + Number(isOdd), (spot, roll) =>
      roll > 0.75
        ? star(pen, spot, 3.2, flowers, { points: 5, waist: 0.6 })
        : placed(pen, spot, () =>
            shape(pen, 'M-3-3l2 4M0-4v5M3-3l-2 4', { stroke: '#3a4a1a38', width: 1.1 }),
          ),
    );
    if (surface === 'nest')
      for (const nest of range(12))
        placed(pen, { x: (2 * nest - 12) * COLUMN }, () => drawNest(pen));
  }
}

export function drawSignal(pen: Pen, isRed: boolean, isLeftLit: boolean): void {
  line(pen, [xy(0, -14), xy(0, -40)], '#f2f2fa', 3.5);
  box(pen, rectAround(xy(0, -42), 28, 14), 7, outlined('#35304a', 1.2));
  for (const side of [-1, 1]) {
    const isLit = isRed && isLeftLit === side < 0;
    disc(pen, xy(7 * side, -42), 4.5, isLit ? '#ff3040' : '#6b3a4a');
    if (isLit) glow(pen, xy(7 * side, -42), 22, '#ff3040', 0.9);
  }
}
