/** How a figure is written down: round the origin, for a square 40 units wide. */

export type Part = readonly [outline: string, color: string];

export interface Figure {
  /** Behind the body, and drawn on both sides. */
  paired?: Part[];
  parts: Part[];
  eyes?: readonly [gap: number, y: number, radius: number, stern?: true];
  scale?: number;
}

export const STEEL = '#cfd8f0';
export const BONE = '#f4ecd8';
export const WOOD = '#9a6236';
export const GOLD = '#ffc21f';
