/** A lighthouse at sunset, and a boat coming home. */
import { bird, cloud } from '../../kits/drawing/motifs';
import type { Paint } from '../../kits/drawing/paints';
import { mosaic, stripes } from '../../kits/drawing/patterns';
import {
  alive,
  type Art,
  block,
  egg,
  path,
  put,
  strewn,
  stroke,
  wave,
} from '../../kits/drawing/shapes';

const boat = (): Art => [
  stripes(path('white', 'M-1-27Q-4-12-14-4L-1-4'), ['red'], 4),
  stripes(path('yellow', 'M1-24Q11-14 12-4L1-4'), ['white'], 3),
  stroke('M0-30L0 0'),
  path('red', 'M0-32L7-29.5L0-27'),
  stripes(path('brown', 'M-15-2L15-2Q12 6 7 6L-9 6Q-13 4-15-2'), ['tan'], 2),
];

const lighthouse = (): Art => [
  stripes(path('white', 'M-6-40L6-40L10 0L-10 0'), ['red'], 6),
  path('night', 'M-2.6 0L-2.6-5Q0-9 2.6-5L2.6 0'),
  egg('yellow', 0, -17, 2),
  egg('yellow', 0, -30, 1.9),
  stripes(block('yellow', -5, -51, 10, 9), ['cream'], 3, 0),
  block('night', -8.5, -43, 17, 3.2),
  path('red', 'M-7.5-51Q-5-57 0-58Q5-57 7.5-51'),
  egg('yellow', 0, -59.5, 1.8),
];

const swell = (paint: Paint, other: Paint, y: number): Art =>
  alive('drift', 0, y, stripes(wave(paint, y, 1.5, 5), [other], 6, 25));

export const lighthouseBay = (): Art => [
  mosaic(block('violet', 0, 0, 100, 66), ['pink', 'coral', 'orange', 'yellow'], 11.5),
  egg('red', 44, 62, 15),
  egg('coral', 44, 62, 10),
  strewn('14,30,0.85 52,34,0.65', () => cloud('white')),
  strewn('36,28,0.8 46,23,0.6 92,34,0.7', bird),
  alive(
    'sway',
    72,
    20,
    path('cream', 'M72 20L14 4Q10 11 13 19'),
    path('cream', 'M72 20L104 11L104 28'),
  ),
  swell('sky', 'teal', 63),
  swell('blue', 'sky', 70),
  mosaic(path('slate', 'M46 90Q50 72 60 68L104 62L104 90'), ['slate', 'night'], 8),
  path('teal', 'M54 72Q58 63 72 63L104 60L104 69Q90 74 80 71Q66 75 54 72'),
  block('cream', 83, 55, 15, 11),
  stripes(path('red', 'M81 56L85 48L96 48L100 56'), ['coral'], 2),
  block('yellow', 86, 58, 3.6, 4),
  block('brown', 92, 58.5, 4, 7.5),
  put(lighthouse(), 72, 67),
  alive('sway', 24, 82, put(boat(), 24, 76)),
  swell('teal', 'blue', 83),
  swell('navy', 'blue', 89),
  swell('blue', 'navy', 95),
];
