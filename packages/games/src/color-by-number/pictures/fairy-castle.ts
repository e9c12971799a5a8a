/** A castle under a rainbow. */
import { blossom, cloud, fir, star } from '../../kits/drawing/motifs';
import type { Paint } from '../../kits/drawing/paints';
import { checks, mosaic, stripes, wedges } from '../../kits/drawing/patterns';
import {
  alive,
  type Art,
  block,
  egg,
  mirrored,
  path,
  printed,
  put,
  strewn,
  stroke,
  wave,
} from '../../kits/drawing/shapes';

const RAINBOW = ['red', 'orange', 'yellow', 'green', 'blue', 'violet', 'ice'] as const;

const casement = (): Art => path('yellow', 'M-2 3L-2-1Q0-5 2-1L2 3');

const tower = (roof: Paint, tile: Paint, height: number): Art => [
  checks(block('cream', -5.5, 0, 11, height), 'blush', 2, Math.round(height / 6.5)),
  stroke('M0-16L0-24', 0.5),
  alive('flap', 0, -22, path('red', 'M0-25Q4-25 8-22Q4-20 0-19.5')),
  stripes(path(roof, 'M0-18Q3-7 8 0Q0 2-8 0Q-3-7 0-18'), [tile], 4),
  put(casement(), 0, 7),
];

const battlement = (): Art => block('lilac', -2, -3.5, 4, 4);

const swan = (): Art =>
  alive(
    'drift',
    0,
    0,
    path('white', 'M-7-4Q-2-1 2-3Q0-11 4-11Q8-11 7-7L5-7Q8 2 0 2Q-6 2-7-4'),
    printed(path('orange', 'M6.8-9L10-7.5L6.8-7')),
    printed(egg('night', 5, -9, 0.5)),
  );

export const fairyCastle = (): Art => [
  mosaic(block('blue', 0, 0, 100, 76), ['sky', 'sky', 'ice'], 12),
  RAINBOW.map((paint, band) => wedges(egg(paint, 50, 62, 52 - 3.4 * band), [], 50, 62, 8)),
  strewn('8,56,1 92,56,-1 14,10,0.8', () => cloud()),
  strewn('84,7 94,17,0.7 72,5,0.6', () => star()),
  stripes(wave('green', 68, 3, 1.5), ['lime'], 8, 30),
  put(tower('violet', 'pink', 30), 50, 26, 1.05),
  mirrored(put(tower('blue', 'sky', 30), 36, 40, 0.9)),
  checks(block('lilac', 26, 60, 48, 20), 'blush', 8, 4),
  strewn('32,60 39.2,60 46.4,60 53.6,60 60.8,60 68,60', battlement),
  mirrored(put(tower('pink', 'red', 27), 23, 54)),
  path('violet', 'M42 80L42 71C42 61 58 61 58 71L58 80'),
  stripes(path('orange', 'M45 80L45 71C45 65 55 65 55 71L55 80'), ['gold'], 2, 0),
  put(casement(), 50, 46, 1.2),
  mosaic(wave('sky', 82, 1, 3), ['blue'], 9),
  stripes(path('cream', 'M44 80L56 80L64 101L36 101'), ['gold'], 6),
  mirrored(put(fir('pine', 'green'), 8, 84, 0.9)),
  put(swan(), 24, 93),
  put(swan(), 76, 93, -1),
  mirrored(put(blossom('pink', 'yellow'), 6, 94, 0.65)),
];
