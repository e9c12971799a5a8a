import { at } from '@playloft/engine/rules';
import { box, darken, lighten, linear, type Pen, rect, shape, star } from '@playloft/engine/stage';

const METALS = ['#e08a4a', '#c9d4e6', '#ffc928'];

/** The cup of a given rank, about 100 units high, around the origin. */
export function drawTrophy(pen: Pen, cup: number): void {
  const metal = at(METALS, cup);
  const edge = darken(metal, 0.6);
  const fill = linear(pen, { x: -30, y: 0 }, { x: 30, y: 0 }, [
    metal,
    [0.25, lighten(metal, 0.7)],
    [0.55, metal],
    darken(metal, 0.3),
  ]);
  const handles = 'M-28-38H-44Q-46-10-20-6M28-38H44Q46-10 20-6';
  shape(pen, handles, { stroke: edge, width: 9 });
  shape(pen, handles, { stroke: metal, width: 5 });
  shape(pen, 'M-31-48H31Q32 2 6 10V22Q16 24 18 34H-18Q-16 24-6 22V10Q-32 2-31-48z', {
    fill,
    stroke: edge,
    width: 2,
  });
  box(pen, rect(-26, 34, 52, 16), 4, { fill: '#2a2a52', stroke: edge, width: 2 });
  star(pen, { x: 0, y: -22 }, 14, '#ffffff');
}
