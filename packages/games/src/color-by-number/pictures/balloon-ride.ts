/** A rabbit in a balloon, over patchwork fields. */
import { at } from '@playloft/engine/rules';
import { cloud, eye, fir } from '../../kits/drawing/motifs';
import type { Paint } from '../../kits/drawing/paints';
import { checks, stripes, wedges } from '../../kits/drawing/patterns';
import {
  alive,
  type Art,
  block,
  egg,
  mirrored,
  path,
  printed,
  put,
  sheet,
  strewn,
  stroke,
  wave,
} from '../../kits/drawing/shapes';

const ENVELOPE = 'M0-26C30-26 30 6 7 24L-7 24C-30 6-30-26 0-26';
const GORES = [
  'M0-26C20-24 21 6 4.5 24L-4.5 24C-21 6-20-24 0-26',
  'M0-26C7-22 8 6 1.6 24L-1.6 24C-8 6-7-22 0-26',
];

const rabbit = (): Art => [
  mirrored(put(egg('white', 0, 0, 1.7, 4), -2.4, 29, 1, -12), 0),
  egg('white', 0, 35, 4.6, 4),
  strewn('-1.7,34.5,0.3 1.7,34.5,0.3', eye),
  printed(egg('pink', 0, 36, 0.6)),
];

const small = (paint: Paint, other: Paint): Art =>
  alive(
    'bob',
    0,
    0,
    mirrored(stroke('M-6 24L-5 34', 1.2), 0),
    stripes(path(paint, ENVELOPE), [other], 4),
    block('brown', -6, 32, 12, 10),
  );

const cottage = (): Art => [
  block('cream', -6, -8, 12, 8),
  path('red', 'M-8-7L-4-14L4-14L8-7'),
  block('brown', -1.8, -5.5, 3.6, 5.5),
];

export const balloonRide = (): Art => [
  wedges(sheet('sky'), ['ice'], 14, 68, 20),
  egg('yellow', 14, 68, 11),
  strewn('14,42,0.9 86,52,0.9 80,9,0.8', () => cloud()),
  stripes(wave('green', 72, 4, 1), ['lime', 'pine'], 7, 20),
  stripes(wave('lime', 86, 3, 1.2), ['yellow', 'green', 'orange'], 9, 150),
  put(cottage(), 80, 82),
  strewn('93,82,0.75 10,93,0.8 21,96,0.7', () => fir('pine', 'green')),
  put(small('violet', 'pink'), 13, 15, 0.36),
  put(small('orange', 'yellow'), 88, 28, 0.32),
  alive(
    'bob',
    50,
    40,
    put(
      [
        mirrored(stroke('M-7 24L-6.5 38', 0.5), 0),
        rabbit(),
        stripes(path('red', ENVELOPE), ['pink'], 5),
        stripes(path('yellow', at(GORES, 0)), ['orange'], 5),
        stripes(path('blue', at(GORES, 1)), ['white'], 5),
        block('violet', -7.5, 22, 15, 3),
        checks(path('brown', 'M-7 38L7 38L6 47L-6 47'), 'tan', 3, 2),
      ],
      50,
      31,
      1.08,
    ),
  ),
];
