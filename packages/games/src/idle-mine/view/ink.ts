/** The game's drawings are flat shapes with one dark outline, written as layers of path data. */
import { type Paint, type Pen, shape } from '@playloft/engine/stage';
import { PALETTE } from './palette';

/** A layer is outlined, unless it is a `flat` patch or a `line` in its own colour. */
export type Layer = readonly [path: string, color: string, kind?: 'flat' | 'line'];

export function inked(fill: string, width = 1.6): Paint {
  return { fill, stroke: PALETTE.ink, width };
}

/** An ellipse, as path data. */
export function round(x: number, y: number, wide: number, tall = wide): string {
  const half = `a${wide} ${tall} 0 1 0`;
  return `M${x - wide} ${y}${half} ${2 * wide} 0${half} ${-2 * wide} 0z`;
}

export function drawLayers(pen: Pen, layers: readonly Layer[], width = 1.6): void {
  for (const [path, color, kind] of layers) {
    if (kind === 'line') shape(pen, path, { stroke: color, width });
    else shape(pen, path, kind === 'flat' ? color : inked(color, width));
  }
}
