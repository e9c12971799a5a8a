/** Ore, and the things that hold and move it. Each stands on the origin. */
import { range, TAU, type Vec } from '@playloft/engine/rules';
import {
  darken,
  disc,
  glow,
  lighten,
  line,
  oval,
  type Pen,
  placed,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { drawLayers, inked, type Layer, round } from './ink';
import { PALETTE } from './palette';

const { ink, gold, timber, steel, alarm } = PALETTE;

export function drawNugget(pen: Pen, centre: Vec, radius: number, color: string): void {
  placed(pen, { ...centre, scale: radius / 10, angle: centre.x % 0.9 }, () => {
    shape(pen, 'M-10 1l4-9l9-2l7 7l-2 10l-11 2z', inked(darken(color, 0.22), 14 / radius ** 0.9));
    shape(pen, 'M-8 1l3-8l8-1l3 6l-6 5z', color);
    shape(pen, 'M-6-1l2-5l5-1l-2 4z', lighten(color, 0.65));
  });
}

const HEAP = [xy(-8, 0), xy(8, 0), xy(0, -1), xy(-5, -8), xy(5, -8), xy(0, -15)];

/** `fullness` runs from 0 to 1, and anything at all shows one nugget. */
export function drawHeap(pen: Pen, top: number, fullness: number, color: string): void {
  const count = Math.ceil(Math.min(1, fullness) * HEAP.length);
  for (const { x, y } of HEAP.slice(0, count).reverse()) drawNugget(pen, xy(x, top + y), 7, color);
}

export const CRATE: Layer[] = [
  ['M-16-19h32l-2 19h-28z', timber],
  ['M-14-12h28M-14-6h28', darken(timber, 0.35), 'line'],
  ['M-17-21h34v5h-34z', lighten(timber, 0.25)],
];

const TUB: Layer[] = [
  ['M-19-25h38l-5 20h-28z', alarm],
  ['M-14-11h28l-1 5h-26z', darken(alarm, 0.3), 'flat'],
  ['M-21-28h42v5h-42z', lighten(steel, 0.3)],
  [round(-11, -18, 1.3) + round(0, -18, 1.3) + round(11, -18, 1.3), '#ffd9c4', 'flat'],
];

export function drawWheel(pen: Pen, centre: Vec, radius: number, angle: number): void {
  placed(pen, { ...centre, angle }, () => {
    disc(pen, xy(0, 0), radius, inked('#566176'));
    disc(pen, xy(0, 0), radius * 0.74, '#333a4a');
    for (const spoke of range(3)) {
      const tip = xy(
        Math.cos((spoke * TAU) / 6) * radius * 0.7,
        Math.sin((spoke * TAU) / 6) * radius * 0.7,
      );
      line(pen, [tip, xy(-tip.x, -tip.y)], lighten(steel, 0.3), radius / 7);
    }
    disc(pen, xy(0, 0), radius * 0.24, gold);
  });
}

export function drawCart(pen: Pen, fullness: number, ore: string, rolled: number): void {
  drawHeap(pen, -29, fullness, ore);
  drawLayers(pen, TUB);
  for (const x of [-10, 10]) drawWheel(pen, xy(x, -5), 5.5, rolled / 5.5);
}

export const CAGE_BACK: Layer[] = [
  ['M-23-54h46v54h-46z', '#ffe9a845', 'flat'],
  ['M-11-54v54M11-54v54', '#333a4a', 'line'],
];
export const CAGE_FRONT: Layer[] = [
  ['M-24-55h3.5v55h-3.5zM20.5-55h3.5v55h-3.5z', steel],
  ['M-26-52l8-9h36l8 9z', alarm],
  ['M-25-11h50v13h-50z', gold],
  ['M-19 1l6-11h6l-6 11zM-5 1l6-11h6l-6 11zM9 1l6-11h6l-6 11z', ink, 'flat'],
];

export function drawCoin(pen: Pen, centre: Vec, radius: number): void {
  disc(pen, centre, radius, inked('#e8960f', radius / 6));
  disc(pen, xy(centre.x - radius * 0.06, centre.y - radius * 0.08), radius * 0.74, gold);
  placed(pen, { ...centre, scale: radius / 10 }, () =>
    shape(pen, 'M0-5l4 5l-4 5l-4-5z', '#fff3c0'),
  );
}

export function drawStar(pen: Pen, centre: Vec, radius: number): void {
  star(pen, centre, radius, inked('#ffe66b', radius / 8), { waist: 0.55 });
}

export function drawBug(pen: Pen, timeMs: number): void {
  glow(pen, xy(-8, 3), 44, '#eaff6b', 0.7);
  for (const tilt of [-0.7, -0.1]) {
    const angle = tilt + 0.3 * Math.sin(timeMs / 35);
    placed(pen, { y: -4, angle }, () => oval(pen, xy(0, -10), 5, 10, inked('#e8fbffcc', 1.2)));
  }
  drawLayers(pen, [
    [round(-9, 3, 11, 9), '#f4ff5e'],
    ['M-9-5q-3 8 0 16M-14-3q-2 6 0 12', '#c9c21f', 'line'],
    ['M10-7q0-7 5-8M13-6q3-5 8-4', ink, 'line'],
    [round(8, 0, 8.5), '#e2682f'],
    [round(10, -1, 3.6), '#ffffff', 'flat'],
    [round(11, -1, 1.9), ink, 'flat'],
  ]);
}
