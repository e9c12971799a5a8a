/** A turtle gliding over a reef. */
import { bubble, eye, minnow, star, weed } from '../../kits/drawing/motifs';
import type { Paint } from '../../kits/drawing/paints';
import { inTurn, marked, mosaic, stripes, wedges } from '../../kits/drawing/patterns';
import {
  alive,
  type Art,
  egg,
  path,
  put,
  sheet,
  strewn,
  stroke,
  wave,
} from '../../kits/drawing/shapes';

const flipper = (): Art =>
  alive(
    'sway',
    0,
    0,
    marked(
      path('lime', 'M-5-2C8-6 12 14-6 27C-4 16-10 8-5-2'),
      egg('green', 1, 6, 2.4),
      egg('green', 0, 13, 2.1),
    ),
  );

const turtle = (): Art => [
  put(flipper(), 20, 2, 0.8, -25),
  put(flipper(), -20, 5, 0.7, 45),
  path('lime', 'M-24 2L-33 7L-22 8'),
  marked(
    path('lime', 'M18-4Q24-6 27-11C36-20 48-10 44-2C41 4 30 3 20 9'),
    egg('green', 30, -10, 2.2),
    egg('green', 25, -3, 1.9),
  ),
  put(eye(), 37, -8, 1),
  stroke('M36-2.5Q40-0.5 43.4-3.4'),
  stripes(path('cream', 'M-23 4L23 4Q18 15 0 15Q-18 15-23 4'), ['yellow'], 5, 0),
  mosaic(path('gold', 'M-25 3C-24-28 22-28 24 3'), ['orange', 'brown'], 8.4),
  stripes(path('pine', 'M-25 1L24 1Q28 4 24 7Q0 9-25 7Q-29 4-25 1'), ['green'], 8, 0),
  put(flipper(), 9, 10, 1, 12),
];

const scallop = (paint: Paint): Art =>
  alive(
    'sway',
    0,
    0,
    strewn('0,1,0.7,-58 0,1,0.7,58 0,1,0.92,-29 0,1,0.92,29 0,1', (index) =>
      path(
        index === 2 || index === 3 ? 'pink' : paint,
        'M-1.5 0Q-1-8-3.5-13C-7-21 7-21 3.5-13Q1-8 1.5 0',
      ),
    ),
  );

const jelly = (): Art =>
  alive(
    'bob',
    0,
    0,
    strewn('-3,0 0,1 3,0', () => stroke('M0 0C-3 4 3 6 0 11', 0.8, 'pink')),
    stripes(path('pink', 'M-7 1C-8-10 8-10 7 1Q0 3-7 1'), ['violet'], 3, 0),
  );

export const seaTurtle = (): Art => [
  wedges(sheet('sky'), ['ice'], 30, -30, 36),
  wave('teal', 48, 3, 1.5),
  wave('blue', 66, 3),
  strewn('6,90,1.2 93,90,-1.3 70,92,0.8', (index) => weed(inTurn(['pine', 'green'], index))),
  wave('cream', 88, 2, 1.3),
  strewn('21,95,0.85 84,96,0.85', (index) => scallop(inTurn(['coral', 'violet'], index))),
  wedges(path('pink', 'M52 98C36 88 48 85 52 85C56 85 68 88 52 98'), ['cream'], 52, 99, 16),
  put(star('orange'), 67, 94, 1.3),
  put(star('coral'), 38, 95, 1.1),
  put(jelly(), 12, 16),
  put(jelly(), 29, 9, 0.7),
  strewn('70,9,0.85 86,15,0.75 88,53,-0.8 22,70,0.8', (index) =>
    minnow(inTurn(['orange', 'yellow'], index), inTurn(['cream', 'violet'], index)),
  ),
  strewn('94,28,0.6 55,12,0.55 7,42,0.6 74,70,0.6', () => bubble('cream')),
  alive('bob', 45, 45, put(turtle(), 44, 44, 1, -8)),
];
