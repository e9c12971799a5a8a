/** A fox sitting among falling leaves. */
import { eye, fir, leaf, toadstool } from '../../kits/drawing/motifs';
import type { Paint } from '../../kits/drawing/paints';
import { inTurn, marked, mosaic, scales, stripes } from '../../kits/drawing/patterns';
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
  wave,
} from '../../kits/drawing/shapes';

const tree = (crown: Paint, others: readonly Paint[]): Art => [
  path('cocoa', 'M-3 0Q-1.5-20-2-44L2-44Q1.5-20 3.5 0'),
  alive('sway', 0, -20, mosaic(egg(crown, 0, -50, 17, 19), others, 7.4)),
];

const head = (): Art => [
  mirrored([
    path('orange', 'M33 38Q28 24 32 14Q42 18 47 29'),
    path('cocoa', 'M35 32Q32.5 25 34 19.5Q39 22 42 29'),
  ]),
  path('cream', 'M50 27C62 27 68 34 74 45Q64 56 50 59Q36 56 26 45C32 34 38 27 50 27'),
  mirrored(path('orange', 'M50 26C38 26 32 33 26 45C36 40 45 44 47.5 55L50 56')),
  strewn('41,40.5,1.1 59,40.5,1.1', eye),
  printed(egg('night', 50, 55.5, 2.8, 2.1)),
  mirrored(egg('coral', 39, 49, 2.6, 1.8)),
];

export const autumnFox = (): Art => [
  mosaic(block('mint', 0, 0, 100, 72), ['ice', 'cream'], 14),
  stripes(wave('teal', 58, 4, 1.3), ['pine'], 6, 30),
  strewn('24,68,0.9 78,67,1', () => fir('pine', 'green')),
  stripes(wave('lime', 70, 2, 1), ['green'], 6, 160),
  put(tree('yellow', ['gold', 'orange']), 9, 72, 1.05),
  put(tree('gold', ['coral', 'red']), 91, 72, 1.05),
  mosaic(wave('gold', 84, 2, 1.5), ['tan', 'brown'], 8.6),
  alive(
    'sway',
    60,
    88,
    marked(
      path('orange', 'M58 91C84 96 94 74 84 52C80 62 68 64 66 74Q64 80 58 80'),
      egg('coral', 86, 56, 24, 23),
      egg('orange', 86, 54, 20, 19),
      egg('cream', 86, 52, 15, 15),
    ),
  ),
  mirrored([egg('orange', 37, 82, 8, 9), egg('cocoa', 35, 90, 5.5, 2.8)]),
  path('orange', 'M40 54L60 54Q67 72 61 90L39 90Q33 72 40 54'),
  scales(path('cream', 'M40 56L60 56Q60 72 50 80Q40 72 40 56'), ['cream', 'white'], 3.2),
  mirrored(
    marked(
      path('orange', 'M40 70Q46 74 48.5 82L48.5 91Q44 95 40.5 91Q42 82 40 70'),
      egg('cocoa', 44, 93, 9),
    ),
  ),
  alive('sway', 60, 59, stripes(path('teal', 'M55 59L61 57L69 70L62 73'), ['yellow'], 4, 60)),
  stripes(path('teal', 'M37 53L63 53L64 60Q50 67 36 60'), ['yellow'], 7, 0),
  alive('sway', 50, 56, head()),
  strewn('12,95,0.85 24,97,0.6', toadstool),
  strewn(
    '42,13,0.6,-50 58,10,0.6,70 24,36,0.5,140 22,50,0.55,-120 88,97,0.65,40 52,100,0.55,80',
    (index) => alive('bob', 0, 0, leaf(inTurn(['red', 'gold'], index), 'orange')),
  ),
];
