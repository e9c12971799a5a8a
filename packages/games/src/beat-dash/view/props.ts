/** What stands on the course, drawn for a tile of 40 units with its foot on the origin. */
import {
  box,
  darken,
  disc,
  glow,
  line,
  linear,
  ORIGIN,
  oval,
  type Pen,
  rect,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';

export const TILE = 40;

/** A spike of static, with a scowl. */
export function drawSpike(pen: Pen): void {
  glow(pen, xy(0, -14), 30, '#ff2f4f', 0.5);
  shape(pen, 'M-17 0L-15-20-9-14 0-38 9-14 15-20 17 0z', {
    fill: linear(pen, xy(-10, -34), xy(10, 0), ['#ff9a7a', '#ff2f4f', '#b8123f']),
    stroke: '#ffffff',
    width: 1.8,
  });
  mirrored(pen, () => {
    shape(pen, 'M2-9L10-13Q10-5 5-5z', '#ffffff');
    disc(pen, xy(5.5, -8), 1.6, INK);
  });
}

export function drawCymbal(pen: Pen): void {
  glow(pen, ORIGIN, 42, '#ffe14d', 0.6);
  disc(pen, ORIGIN, 22, lit(pen, '#ffc82e', 22, 2));
  for (const radius of [11, 16.5]) disc(pen, ORIGIN, radius, { stroke: '#b8780f80', width: 1 });
  shape(pen, 'M0 0L-19-10-11-18zM0 0L19 10 11 18z', '#ffffff80');
  disc(pen, ORIGIN, 5.5, outlined('#fff0a8', 1.2));
}

export function drawDrum(pen: Pen): void {
  glow(pen, xy(0, -22), 38, '#5fffb0', 0.5);
  box(pen, rect(-23, -17, 46, 17), [0, 0, 7, 7], lit(pen, '#22c98a', 24, 1.6));
  shape(pen, 'M-21-13L-14-2-7-12 0-2 7-12 14-2 21-13', { stroke: '#fff3c9', width: 1.6 });
  oval(pen, xy(0, -17), 24, 6, outlined('#fffaf0', 1.6));
  shape(pen, 'M-8-29L0-36 8-29', { stroke: '#9fffd0', width: 3.5 });
}

export function drawStar(pen: Pen): void {
  glow(pen, ORIGIN, 26, '#ffe14d', 0.6);
  star(pen, ORIGIN, 13, lit(pen, '#ffe14d', 13, 1.4));
}

/** An organ pipe, a tile wide, that runs down from its mouth at the origin. */
export function drawPipe(pen: Pen, length: number): void {
  const brass = {
    fill: linear(pen, ORIGIN, xy(TILE, 0), ['#d98a1f', '#fff0a8', '#ffc82e', '#b8680f']),
    stroke: '#5a300a',
    width: 1.6,
  };
  box(pen, rect(3, 0, TILE - 6, length), 2, brass);
  box(pen, rect(0, 0, TILE, 9), 4, brass);
  if (length > 34) shape(pen, 'M11 30Q20 10 29 30z', '#5a300a');
}

export function drawFlag(pen: Pen, color: string): void {
  line(pen, [ORIGIN, xy(0, -64)], '#e9e4ff', 3);
  shape(pen, 'M0-64Q16-68 32-54Q16-48 0-42z', outlined(color, 1.4));
}

/** One key of the floor, or with `depth` the top of a stack of them. */
export function drawKey(pen: Pen, depth: number, color: string, hasSharp: boolean): void {
  box(pen, rect(0, 0, TILE, depth), 0, darken(color, 0.82));
  box(pen, rect(1, 1, TILE - 2, depth - 2), [3, 3, 7, 7], color);
  box(pen, rect(1, depth - 8, TILE - 2, 7), [0, 0, 7, 7], darken(color, 0.2));
  if (hasSharp)
    box(pen, rect(-9, 0, 18, 22), [0, 0, 4, 4], { fill: '#2a2048', stroke: '#554a80', width: 1 });
}
