/** A rocket on its way past the planets. */
import { eye, star } from '../../kits/drawing/motifs';
import { inTurn, marked, stripes } from '../../kits/drawing/patterns';
import {
  alive,
  type Art,
  block,
  egg,
  mirrored,
  path,
  put,
  sheet,
  strewn,
  stroke,
} from '../../kits/drawing/shapes';

const rocket = (): Art => [
  alive(
    'twinkle',
    0,
    24,
    path('orange', 'M-8 24L8 24Q12 38 0 52Q-12 38-8 24'),
    path('yellow', 'M-4.5 24L4.5 24Q6 34 0 42Q-6 34-4.5 24'),
  ),
  mirrored(stripes(path('red', 'M-11 2Q-25 12-22 32Q-17 22-8 20'), ['coral'], 2), 0),
  block('slate', -7, 19, 14, 6),
  marked(
    path('white', 'M0-38C17-22 16 4 10 21L-10 21C-16 4-17-22 0-38'),
    egg('red', 0, -41, 26, 20),
    block('yellow', -20, 5, 40, 4.5),
    block('blue', -20, 9.5, 40, 4.5),
  ),
  egg('red', 0, -8, 9),
  egg('sky', 0, -8, 6.4),
  egg('lime', 0, -6.5, 4.2),
  strewn('-1.6,-7.3,0.4 1.6,-7.3,0.4', eye),
  stroke('M-1.4-5Q0-3.6 1.4-5', 0.4),
  egg('red', 0, 22, 2, 9),
];

const ringed = (): Art => [
  egg('yellow', 0, 0, 19, 5.5),
  egg('navy', 0, 0, 14, 3),
  stripes(egg('pink', 0, 0, 10.5), ['coral'], 5),
  path('yellow', 'M-19 0C-17 7.5 17 7.5 19 0L14 0C11 4 -11 4-14 0'),
];

export const moonRocket = (): Art => [
  sheet('night'),
  [egg('navy', 60, 110, 100, 104), egg('plum', 60, 110, 78), egg('violet', 60, 110, 56)],
  strewn(
    '8,42 44,8,1.1 92,40 90,8,1.2 8,62,0.9 80,56,0.9 56,18,0.8 30,40,0.8 93,62,0.8 7,7,0.8',
    (index) => star(inTurn(['yellow', 'white'], index)),
  ),
  alive('bob', 22, 22, put(ringed(), 23, 22, 1, -20)),
  marked(
    egg('lilac', 78, 116, 46, 42),
    egg('slate', 70, 86, 6, 3.6),
    egg('slate', 88, 82, 4, 2.6),
    egg('slate', 86, 95, 7, 4),
    egg('slate', 56, 96, 5, 3),
    egg('slate', 71, 97, 3, 2.2),
  ),
  alive(
    'spin',
    11,
    87,
    marked(egg('blue', 11, 87, 8), egg('lime', 7, 83, 5, 4), egg('lime', 15, 91, 4.5)),
  ),
  alive('bob', 52, 48, put(rocket(), 55, 47, 0.98, 35)),
];
