/** A prop is a list of outlines within 22 units of the origin, and one detail in two designs. */
import { at } from '@playloft/engine/rules';
import { disc, type Pen, shape, xy } from '@playloft/engine/stage';
import { INK, lit } from '../../../kits/arcade/view/toon';

export const PALETTE = {
  red: '#f5493f',
  orange: '#ff9a2b',
  yellow: '#ffd23f',
  green: '#3fbf5a',
  blue: '#3f9cf5',
  purple: '#a86bf0',
  pink: '#ff8fc0',
  brown: '#a8683c',
  white: '#fbfaff',
  grey: '#9aa3bd',
  dark: '#3d3858',
  sky: '#bfeeff',
};
type Hue = keyof typeof PALETTE;

/** A filled outline, or a line if it has a width. */
export type Part = readonly [outline: string, hue: Hue, width?: number];

export interface Sketch {
  /** The detail goes behind the body, and not on it. */
  detailBehind?: true;
  body: readonly Part[];
  designs: readonly [readonly Part[], readonly Part[]];
  eyes?: readonly (readonly [x: number, y: number])[];
}

export function round(x: number, y: number, radiusX: number, radiusY = radiusX): string {
  return `M${x - radiusX} ${y}a${radiusX} ${radiusY} 0 1 0 ${2 * radiusX} 0a${radiusX} ${radiusY} 0 1 0 ${-2 * radiusX} 0z`;
}

export function drawSketch(
  pen: Pen,
  { body, designs, eyes = [], detailBehind }: Sketch,
  design: number,
): void {
  const detail = at(designs, design);
  for (const [outline, hue, width] of detailBehind ? [...detail, ...body] : [...body, ...detail]) {
    shape(pen, outline, width ? { stroke: PALETTE[hue], width } : lit(pen, PALETTE[hue], 26, 0.9));
  }
  for (const [x, y] of eyes) {
    disc(pen, xy(x, y), 2.6, '#ffffff');
    disc(pen, xy(x + 0.4, y), 1.6, INK);
  }
}
