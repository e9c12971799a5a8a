/** The creatures that are seen from the side. They face right. */
import type { Paint } from '../drawing/paints';
import { inTurn, marked, stripes, wedges } from '../drawing/patterns';
import {
  alive,
  type Art,
  block,
  egg,
  path,
  printed,
  put,
  spark,
  strewn,
  stroke,
} from '../drawing/shapes';
import { both, eyes, face, legs, SMILE } from './parts';

const HORSE = 'M-24 4C-24-6-8-5 2-5L8-18L22-12C18 0 19 20 4 20L-12 20Q-24 19-24 4';

function horseHead(fur: Paint, muzzle: Paint): Art {
  return [
    both(path(fur, 'M3-8Q6-17 11-16Q12-10 8-5')),
    egg(fur, 0, 0, 11.5, 11),
    egg(muzzle, 1, 7.5, 10, 6.5),
    eyes(-2.5, 5),
    both(printed(egg('cocoa', 3.4, 5.5, 0.8))),
    put(SMILE, 1, 9),
  ];
}

export const elephant = (): Art => [
  alive('sway', -27, 2, path('sky', 'M-26 0Q-35 4-35 16L-31 16Q-31 7-25 6')),
  legs('sky', 'white', [-24, -2], 11),
  egg('sky', -8, 5, 21, 17),
  alive('sway', 20, -4, path('sky', 'M22-8Q30-4 29-17Q33-21 36-17C38 4 26 6 18 3')),
  egg('sky', 10, -11, 16, 15),
  alive(
    'sway',
    0,
    -14,
    path('sky', 'M2-21C-12-36-24-20-17-6C-12 6 2 2 2-21'),
    path('blush', 'M-2-19C-11-29-18-18-14-8C-10 0-3-3-2-19'),
  ),
  face(13, -13, 0.85),
];

export const giraffe = (): Art => [
  alive('sway', -21, 9, path('brown', 'M-20 7Q-29 10-28 21L-24 20Q-25 13-19 12')),
  legs('yellow', 'brown', [-19, -11, -1, 6], 4.6),
  marked(
    path('yellow', 'M-22 12C-22 2-8 4 1 2L6-20L15-18C13 0 18 21 4 21L-12 21Q-22 21-22 12'),
    strewn('-15,9 -7,16 -3,7 7,13 10,2 6,-6,0.8 -18,19,0.8', () => egg('orange', 0, 0, 3.4, 2.9)),
  ),
  put(
    [
      both(block('yellow', 2.5, -17, 2.4, 9), egg('brown', 3.7, -17.5, 2.6)),
      horseHead('yellow', 'tan'),
    ],
    12,
    -20,
    0.85,
  ),
];

export const zebra = (): Art => [
  alive('sway', -23, 2, path('slate', 'M-22 0Q-34 2-33 18Q-26 16-22 6')),
  legs('white', 'slate', [-21, -13, -1, 7]),
  path('slate', 'M-2-3L3-24L12-28L10-8'),
  marked(
    path('white', HORSE),
    strewn('-17,0,1,8 -10,1 -3,1 4,3,1,-14 16,4,0.7,70', () => egg('slate', 0, 0, 1.9, 13)),
  ),
  put([horseHead('white', 'lilac'), path('slate', 'M-4-10Q0-17 4-10L0-4')], 18, -18),
];

export const unicorn = (): Art => [
  alive(
    'sway',
    -23,
    2,
    stripes(path('pink', 'M-21 2C-34-10-38 8-35 24Q-24 20-21 8'), ['lilac', 'sky'], 3, 0),
  ),
  legs('white', 'gold', [-21, -13, -1, 7]),
  path('white', HORSE),
  strewn('1,-3 3,-11 7,-20', (lock) => egg(inTurn(['sky', 'lilac', 'pink'], lock), 0, 0, 6.5)),
  spark('yellow', -13, 7, 5),
  put(
    [horseHead('white', 'blush'), stripes(path('gold', 'M-3-9L0-23L3-9'), ['yellow'], 3)],
    18,
    -13,
  ),
];

export const dinosaur = (): Art => [
  strewn('-25,9,0.7,-35 -17,1,0.9,-35 -8,-3,1,-10 1,-7,0.9,-55 4,-17,0.8,-70', () =>
    path('gold', 'M-5 3L0-7L5 3'),
  ),
  legs('violet', 'cream', [-16, 3], 9),
  marked(
    path('violet', 'M-36 6Q-28 14-20 4C-12-6 0 0 4-8L6-20L20-16C16 0 24 24 0 24C-16 24-32 22-36 6'),
    egg('lilac', 4, 25, 18, 10),
    strewn('-12,7 -3,5,0.8 -6,11,0.6', () => egg('pink', 0, 0, 2.8)),
  ),
  egg('violet', 18, -22, 15, 11),
  face(19, -24, 0.85),
];

export const duck = (): Art => [
  [-8, 5].map((x) => put(path('orange', 'M-1 0L3 0L3 7L10 11L-3 11'), x, 23)),
  path('yellow', 'M-31-4Q-18 4 0-2L16-4C32 8 24 27-2 27C-24 27-32 12-31-4'),
  alive('sway', 4, 10, path('gold', 'M6 9C4 24-16 22-19 7Q-4 3 6 9')),
  path('yellow', 'M6-27Q3-36 9-34L11-31Q16-37 16-27'),
  egg('yellow', 10, -14, 15),
  path('orange', 'M19-14Q26-13 34-15C34-5 24-4 18-7Q16-11 19-14'),
  put([eyes(0, 4.5), printed(egg('blush', -8, 6, 2.6, 1.7))], 13, -19),
];

export const hedgehog = (): Art => [
  [-14, 10].map((x) => egg('tan', x, 27, 6, 4)),
  path(
    'brown',
    'M-22 25L-34 20L-28 13L-36 5L-27 1L-31-10L-21-9L-20-21L-11-15L-5-25L1-16L11-22L12-12L21-12L16 25',
  ),
  strewn('-20,12 -16,-1 -6,-7 -8,7', () => stroke('M2 3L-3-2L3-2', 0.7)),
  path('cream', 'M12-7C22-7 24 6 34 10C30 24 14 27 2 25C-4 14 0-7 12-7'),
  egg('cocoa', 33, 10, 3),
  egg('tan', 3, -2, 4),
  face(15, 8, 0.85),
  put([path('green', 'M0-5Q3-12 8-9Q5-5 0-5'), egg('red', 0, 0, 6.4, 6)], -8, -22),
];

export const snail = (): Art => [
  [17, 27].map((x) =>
    alive('sway', x, -8, block('cream', x - 1.2, -21, 2.4, 14), egg('cream', x, -22, 3.2)),
  ),
  path('cream', 'M-36 29Q-20 16 10 16C8 0 10-12 22-12C38-12 34 10 30 18Q27 30 10 30'),
  wedges(egg('pink', -8, 1, 22), ['coral'], -8, 1, 8),
  egg('yellow', -6, 3, 13),
  egg('coral', -4.5, 4.5, 6),
  face(22, -1, 0.8),
];

export const turtle = (): Art => [
  path('lime', 'M-24 8L-36 8Q-31 16-22 16'),
  [-17, 5].map((x) => alive('sway', x, 14, egg('lime', x, 20, 6.5, 9))),
  marked(
    path('pine', 'M-28 11C-28-28 18-28 18 11'),
    strewn('-5,-6,1.2 -20,2 10,2 -17,-14 7,-14 -5,9,0.9', () => egg('green', 0, 0, 5.6)),
  ),
  path('gold', 'M-28 9L18 9Q22 13 18 16L-28 16Q-32 13-28 9'),
  egg('lime', 24, -2, 12, 11.5),
  face(24.5, -3, 0.8),
];

function spouter(skin: Paint, belly: Paint): Art {
  return [
    alive('sway', -25, 0, path(skin, 'M-25 2Q-38-4-36-16Q-28-15-26-9Q-22-16-14-15Q-14-4-21 2')),
    marked(
      path(skin, 'M-27-3C-16 10-14-14 10-14C40-14 42 26 8 26C-14 26-27 16-27-3'),
      egg(belly, 10, 27, 28, 12),
    ),
    alive('sway', 1, 14, path(skin, 'M4 13Q4 27-9 28Q-11 19-4 12')),
    face(17, 3),
  ];
}

export const whale = (): Art => [
  put(
    alive('twinkle', 0, 0, both(path('ice', 'M0 2C0-20 14-22 14-13Q13-9 9-11Q4-11 2 2'))),
    10,
    -14,
  ),
  spouter('blue', 'ice'),
];

export const narwhal = (): Art => [
  put(stripes(path('gold', 'M-3.4 2L0-26L3.4 2'), ['cream'], 5), 19, -11, 1, 24),
  spouter('teal', 'mint'),
  strewn('0,-4 6,-8,0.7 -6,3,0.7', () => egg('mint', 0, 0, 2.2)),
];

export const fish = (): Art => [
  alive('sway', -16, 0, path('red', 'M-14 0Q-24-18-35-16Q-33-6-29 0Q-33 6-35 16Q-24 18-14 0')),
  path('red', 'M-8-14Q-8-30 4-29Q15-27 18-14'),
  path('red', 'M-2 16Q-4 29 5 28Q12 26 14 16'),
  marked(egg('orange', 7, 0, 27, 20), egg('white', -8, 0, 3.6, 22), egg('white', 5, 0, 3.6, 22)),
  face(20, -3, 0.9),
];
