/** A striped fish among bubbles. */
import { bubble, eye, star, weed } from '../../kits/drawing/motifs';
import { marked, wedges } from '../../kits/drawing/patterns';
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

const fish = (): Art => [
  alive(
    'sway',
    32,
    48,
    path('red', 'M36 48C26 40 20 28 10 30Q11 41 17 48Q11 55 10 66C20 68 26 56 36 48'),
  ),
  path('red', 'M40 34Q40 16 54 17Q66 19 70 32'),
  path('red', 'M46 62Q44 76 53 76Q61 73 64 63'),
  marked(
    egg('orange', 56, 48, 28, 20),
    egg('cream', 76, 48, 36, 40),
    egg('orange', 84, 48, 36, 40),
    egg('yellow', 94, 48, 35, 32),
  ),
  alive('sway', 58, 53, path('red', 'M59 52Q48 48 44 55Q50 64 59 55')),
  egg('cream', 71, 43, 6),
  put(eye(), 72, 43, 1.5),
  stroke('M71 55Q76 59 80.5 54', 0.9),
];

export const littleFish = (): Art => [
  sheet('sky'),
  wave('blue', 56, 3),
  wave('cream', 86, 2.5, 1),
  strewn('10,97 89,96,-0.9', () => weed('green')),
  alive('bob', 56, 48, fish()),
  strewn('89,32,1 82,19,1.3 91,8,1.1 16,13,1.4', () => bubble()),
  put(star('red'), 64, 91, 1.9, 15),
  wedges(path('yellow', 'M32 98C14 88 27 83 32 83C37 83 50 88 32 98'), ['orange'], 32, 99, 8),
];
