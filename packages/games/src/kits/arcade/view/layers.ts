/** Small props as data: flat shapes, one over another, each with a darker edge. */
import { blend, darken, type Pen, shape } from '@playloft/engine/stage';

/** Path data and its colour. With a width it is a line. */
export type Layer = readonly [data: string, color: string, width?: number];

export function ellipse(x: number, y: number, across: number, down = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`;
}

export function dots(radius: number, ...spots: (readonly [x: number, y: number])[]): string {
  return spots.map(([x, y]) => ellipse(x, y, radius)).join('');
}

export function slab(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

/** `tint` mixes a colour into every layer. */
export function drawLayers(
  pen: Pen,
  layers: readonly Layer[],
  tint?: readonly [color: string, amount: number],
): void {
  for (const [data, own, width] of layers) {
    const color = tint ? blend(own, ...tint) : own;
    shape(
      pen,
      data,
      width ? { stroke: color, width } : { fill: color, stroke: darken(color, 0.55), width: 1.3 },
    );
  }
}
