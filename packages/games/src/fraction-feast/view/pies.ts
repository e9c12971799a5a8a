import { range, TAU, vec } from '@playloft/engine/rules';
import { disc, ORIGIN, type Pen, placed, shape, star } from '@playloft/engine/stage';
import { lit, outlined } from '../../kits/arcade/view/toon';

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
