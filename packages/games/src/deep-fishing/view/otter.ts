import {
  disc,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  shape,
  type Stage,
  xy,
} from '@playloft/engine/stage';
import { drawEye, drawLimb, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import type { Move } from '../rules';
import type { Angler, State } from '../state';

export type SeaStage = Stage<State, Move>;

const OUTFITS: Record<Angler, { fur: string; hat: string; hull: string }> = {
  ollie: { fur: '#a06a42', hat: '#ffd23f', hull: '#f0483a' },
  pearl: { fur: '#e0c8b0', hat: '#ff7fb8', hull: '#8a6ae8' },
  barnacle: { fur: '#6f5548', hat: '#4fbf7a', hull: '#f2952b' },
  skipper: { fur: '#9a9ab0', hat: '#ffffff', hull: '#24488f' },
};

/** From the middle of the boat. */
export const ROD_TIP = xy(84, -96);

/** The boat floats at the origin. */
export function drawAngler(pen: Pen, angler: Angler, isGlad: boolean): void {
  const { fur, hat, hull } = OUTFITS[angler];
  shape(pen, 'M-18-14q-26-2-30-26q14 12 32 12z', outlined(fur, 1.5));
  oval(pen, xy(-2, -26), 17, 22, lit(pen, fur, 22, 1.6, xy(-2, -26)));
  oval(pen, xy(1, -22), 10, 14, '#fff0dc');
  shape(pen, 'M8-24Q36-88 84-96', { stroke: '#5a3418', width: 3 });
  disc(pen, xy(15, -32), 5, outlined('#d8dcec', 1.3));
  drawLimb(pen, [xy(-8, -32), xy(2, -25), xy(13, -37)], fur, 6);
  placed(pen, { y: -55 }, () => {
    mirrored(pen, () => disc(pen, xy(17, -5), 4.5, outlined(fur, 1.4)));
    oval(pen, ORIGIN, 19, 15, lit(pen, fur, 19, 1.6));
    oval(pen, xy(1, 6), 12, 8, '#fff0dc');
    if (isGlad) shape(pen, 'M-4 8h10q-1 6-5 6t-5-6z', outlined('#d9305c', 1));
    mirrored(pen, () => shape(pen, 'M9 5l14-2M9 8l13 3', { stroke: '#fff8ea', width: 1 }));
    shape(pen, 'M-4 8q3 2 5-2q2 4 5 2', { stroke: INK, width: 1.2 });
    oval(pen, xy(1, 3), 3.8, 2.6, INK);
    for (const side of [-1, 1])
      drawEye(pen, xy(1 + 8 * side, -3), 3.6, xy(0.6, isGlad ? -0.4 : 0.6));
    shape(pen, 'M-24-5l9-6q1-13 15-13t15 13l9 6q-24-8-48 0z', lit(pen, hat, 16, 1.5, xy(0, -14)));
  });
  shape(pen, 'M-58-18Q0-10 62-22Q54 12 30 12H-36Q-54 10-58-18z', lit(pen, hull, 34, 1.8));
  shape(pen, 'M-55-9Q0-1 58-13', { stroke: '#fff6e2', width: 4 });
}

export function drawAnglerPortrait(pen: Pen, value: string): void {
  placed(pen, { x: -2, y: 34, scale: 0.8 }, () => drawAngler(pen, value as Angler, true));
}

export function drawFloat(pen: Pen): void {
  disc(pen, ORIGIN, 13, outlined('#ffffff', 1.8));
  shape(pen, 'M-13 0a13 13 0 0 1 26 0z', outlined('#f0352e', 1.8));
  line(pen, [xy(0, -13), xy(0, -20)], INK, 3);
}

export function drawCreel(pen: Pen): void {
  shape(pen, 'M-18-8H18L14 15H-14z', lit(pen, '#d9a05b', 20, 1.6));
  shape(pen, 'M-16 0H16M-15 8H15M-7-8v23M7-8v23M-12-8q12-20 24 0', {
    stroke: '#7a4a20',
    width: 1.5,
  });
}

export function drawReel(pen: Pen): void {
  disc(pen, ORIGIN, 17, lit(pen, '#4fa8e8', 17, 1.6));
  for (const radius of [12, 8]) disc(pen, ORIGIN, radius, { stroke: '#ffffff', width: 1.5 });
  drawLimb(pen, [ORIGIN, xy(14, 14)], '#ffc21f', 4);
}
