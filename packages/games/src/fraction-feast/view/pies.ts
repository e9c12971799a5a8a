import { at, range, TAU, vec } from '@playloft/engine/rules';
import {
  box,
  disc,
  downward,
  ORIGIN,
  oval,
  type Pen,
  placed,
  type Rect,
  rect,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { drawEye, lit, mirrored, outlined } from '../../kits/arcade/view/toon';

/** A pie's radius. */
export const PIE = 100;
const PIZZA = {
  crust: '#e8a850',
  sauce: '#e8482f',
  top: '#ffd95f',
  bits: '#d9382f',
  sprigs: '#3fa84f',
};
const DISHES: Record<string, typeof PIZZA> = {
  pizza: PIZZA,
  cake: { crust: '#fff0f4', sauce: '#f06f9f', top: '#ffb8d4', bits: '#6a4ad0', sprigs: '#ffffff' },
  tart: { crust: '#d9a060', sauce: '#fffbe6', top: '#c8ec78', bits: '#5fb83a', sprigs: '#ffffff' },
};
const FURS = ['#8f6af0', '#2fb8a8', '#ff7f5a', '#4f9ef0', '#f06fb0', '#7fc83a'];

export function drawPie(pen: Pen, look: string): void {
  const { crust, sauce, top, bits, sprigs } = DISHES[look] ?? PIZZA;
  disc(pen, ORIGIN, PIE, lit(pen, crust, PIE, 2.5));
  star(pen, ORIGIN, 88, sauce, { points: 20, waist: 0.96 });
  star(pen, ORIGIN, 81, top, { points: 13, waist: 0.93 });
  for (const bit of range(20)) {
    const spot = vec.fromAngle(bit * 2.4, 15.5 * Math.sqrt(bit + 1));
    if (bit % 3 === 1)
      placed(pen, { ...spot, angle: bit }, () =>
        shape(pen, 'M-8 0Q0-9 8 0Q0 9-8 0z', outlined(sprigs, 0.8)),
      );
    else disc(pen, spot, 9.5, lit(pen, bits, 10, 1, spot));
  }
}

export function drawLookPortrait(pen: Pen, value: string): void {
  placed(pen, { scale: 0.44 }, () => drawPie(pen, value));
}

/** Traces one of `parts` slices, counted clockwise from the top. */
export function traceSlice(pen: Pen, slice: number, parts: number, radius: number): void {
  pen.beginPath();
  pen.moveTo(0, 0);
  pen.arc(0, 0, radius, (slice / parts - 0.25) * TAU, ((slice + 1) / parts - 0.25) * TAU);
  pen.closePath();
}

/** From the counter up. `gape` opens its mouth, from 0 to 1. */
export function drawMonster(pen: Pen, number: number, gape: number): void {
  const fur = at(FURS, number % FURS.length);
  const eyes = 1 + (number % 3);
  mirrored(pen, () =>
    shape(
      pen,
      number % 2 ? 'M14-78q20-2 18-24q14 20-4 34z' : 'M24-66a13 13 0 1 1 12 14z',
      outlined(number % 2 ? '#fff3cf' : fur, 1.6),
    ),
  );
  shape(pen, 'M-44 0Q-50-86 0-86T44 0z', lit(pen, fur, 54, 2, xy(0, -42)));
  for (const eye of range(eyes))
    drawEye(pen, xy(22 * (eye - (eyes - 1) / 2), -58), 13 - 2 * eyes, xy(0.3, 0.6));
  placed(pen, { y: -36, scale: xy(1, 0.45 + 0.75 * gape) }, () => {
    shape(pen, 'M-24 0H24Q22 24 0 24T-24 0z', outlined('#7a1a40', 1.6));
    mirrored(pen, () => shape(pen, 'M8 0l5 10 5-10z', '#ffffff'));
  });
  mirrored(pen, () => oval(pen, xy(34, -2), 12, 7, outlined(fur, 1.6)));
}

export function drawCafe(pen: Pen, area: Rect, counter: number): void {
  box(pen, area, 0, downward(pen, area, ['#ffe9a8', '#ffc870']));
  for (let x = area.x; x < area.x + area.width; x += 40)
    box(
      pen,
      rect(x, area.y, 40, 34),
      [0, 0, 20, 20],
      Math.round(x - area.x) % 80 ? '#ffffff' : '#2fa868',
    );
  const table = { ...area, y: counter };
  box(pen, table, 0, '#fff8f0');
  for (let x = area.x; x < area.x + area.width; x += 48)
    box(pen, { ...table, x, width: 24 }, 0, '#f0504a58');
  for (let y = counter; y < area.y + area.height; y += 48)
    box(pen, { ...table, y, height: 24 }, 0, '#f0504a58');
}
