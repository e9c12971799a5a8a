/** The animals that sit up and face the reader. */
import { marked, scales, stripes } from '../drawing/patterns';
import { alive, around, type Art, egg, path, printed, put, stroke } from '../drawing/shapes';
import { both, cheeks, eyes, face, head, seated, SMILE, snout, whiskers } from './parts';

export const bear = (): Art => [
  seated('brown', 'tan'),
  both(egg('brown', 14, -24, 6.5), egg('tan', 14.5, -24.5, 3.4)),
  head('brown'),
  egg('cream', 0, -4, 8, 6.4),
  eyes(-12, 8),
  snout(-6),
  both(path('red', 'M0 6L8 2.5Q10 6.5 8 10.5')),
  egg('red', 0, 6.5, 2.4),
];

export const panda = (): Art => [
  seated('white', 'ice', 'slate'),
  both(egg('slate', 14, -24, 6.5)),
  head('white'),
  both(put(egg('slate', 0, 0, 4.8, 6.2), 8.5, -11, 1, -25), printed(egg('white', 8, -11.5, 2.7))),
  eyes(-11.5, 8, 0.9),
  cheeks(-3, 13),
  snout(-5),
];

export const cat = (): Art => [
  alive('sway', -12, 27, path('orange', 'M-12 30C-32 32-34 14-30 6Q-26 2-24 8C-26 16-24 24-12 23')),
  seated('orange', 'cream'),
  both(path('orange', 'M5-26L18-35Q21-26 17-16'), path('pink', 'M10-26L16.5-30.5L16-21')),
  marked(
    head('orange'),
    [-5.5, 0, 5.5].map((x) => egg('coral', x, -26, 1.8, 7)),
  ),
  eyes(-11, 8, 1.15),
  cheeks(-5, 12),
  snout(-6, 'red'),
  whiskers(-5),
];

export const fox = (): Art => [
  alive(
    'sway',
    -10,
    28,
    marked(path('coral', 'M-10 31C-34 36-38 12-31-2C-20 2-20 18-10 21'), egg('white', -33, -1, 11)),
  ),
  seated('coral', 'white'),
  both(path('coral', 'M3-24L18-36Q22-24 17-14'), path('cocoa', 'M9-24L16.5-30.5L16-19')),
  marked(
    path('coral', 'M0-26C12-26 16-16 23-7Q12 5 0 5Q-12 5-23-7C-16-16-12-26 0-26'),
    egg('white', -13, 1, 13, 9),
    egg('white', 13, 1, 13, 9),
  ),
  eyes(-12, 8),
  snout(-2.5),
];

export const koala = (): Art => [
  seated('lilac', 'white'),
  both(alive('sway', 12, -16, egg('lilac', 20, -21, 11), egg('blush', 21, -20.5, 6.5))),
  head('lilac'),
  egg('slate', 0, -8, 4.4, 6),
  eyes(-12, 10),
  cheeks(-5, 13),
  put(SMILE, 0, 0),
];

export const lion = (): Art => [
  alive(
    'sway',
    -12,
    28,
    path('gold', 'M-12 30Q-30 32-30 16L-27 16Q-26 28-12 26'),
    egg('orange', -28.5, 14, 4.5, 5.5),
  ),
  seated('gold', 'cream'),
  put(
    around(11, (lock) => egg(lock % 2 ? 'orange' : 'coral', 0, -17.5, 7.5)),
    0,
    -11,
  ),
  put([both(egg('gold', 13, -24, 5)), head('gold')], 0, -1.5, 0.88),
  both(egg('cream', 3.4, -4.5, 4.6, 3.8)),
  eyes(-13, 7),
  snout(-7.5, 'cocoa'),
];

export const mouse = (): Art => [
  alive('sway', -12, 28, path('pink', 'M-12 30C-34 34-24 14-34 10L-32 7C-20 12-29 29-12 26')),
  seated('tan', 'cream'),
  both(alive('sway', 10, -16, egg('tan', 18, -24, 11.5), egg('blush', 18.5, -24, 7.5))),
  put(head('tan'), 0, 0.5, 0.9),
  eyes(-10, 7),
  snout(-4, 'red'),
  whiskers(-4),
];

export const rabbit = (): Art => [
  egg('white', -17, 25, 6),
  put(seated('white', 'blush'), 0, 6, 0.84),
  both(
    alive(
      'sway',
      6,
      -12,
      put([egg('white', 0, 0, 5.4, 14), egg('pink', 0, 0, 2.6, 10)], 8.5, -23, 1, 12),
    ),
  ),
  put([head('white'), eyes(-11, 8, 1.2), cheeks(-4, 13), snout(-5, 'pink')], 0, 8, 0.86),
];

export const pig = (): Art => [
  seated('pink', 'blush'),
  both(path('pink', 'M6-26Q14-35 22-30Q23-22 17-17')),
  head('pink'),
  egg('blush', 0, -6, 6.6, 4.6),
  both(printed(egg('cocoa', 2.4, -6, 1, 1.6))),
  eyes(-14, 9),
  put(SMILE, 0, 0.4),
];

export const frog = (): Art => [
  both(
    put(egg('green', 0, 0, 8, 13), 20, 19, 1, 25),
    path('lime', 'M14 28L31 26L28 30L33 33L14 34'),
  ),
  egg('green', 0, 15, 17, 17),
  egg('cream', 0, 19, 10, 11),
  both(egg('green', 12, -20, 9)),
  egg('green', 0, -7, 24, 14),
  both(egg('white', 12, -20, 6)),
  eyes(-20, 12, 1.5),
  cheeks(-5, 17),
  stroke('M-11-6Q0 4 11-6', 0.9),
];

export const owl = (): Art => [
  both(
    alive('sway', 17, -4, path('plum', 'M16-8C32-2 32 14 27 23Q16 18 14 8')),
    egg('gold', 8, 31, 5, 3),
  ),
  path(
    'violet',
    'M0-25Q9-25 20-33Q21-22 20-16C26 10 20 30 0 30C-20 30-26 10-20-16Q-21-22-20-33Q-9-25 0-25',
  ),
  scales(egg('lilac', 0, 15, 13, 12), ['lilac', 'blush'], 4.4),
  both(egg('cream', 9, -11, 9)),
  eyes(-11, 9, 1.8),
  path('gold', 'M-3.5-5Q0-8 3.5-5L0 2'),
];

export const penguin = (): Art => [
  both(
    alive('sway', 15, -2, path('navy', 'M15-8Q29 2 31 15Q21 15 15 8')),
    egg('orange', 9, 31, 7.5, 3.6),
  ),
  path('navy', 'M0-32C20-32 18-8 21 10C23 26 12 30 0 30C-12 30-23 26-21 10C-18-8-20-32 0-32'),
  path('white', 'M0-19C4-28 15-24 13-8C18 14 14 27 0 27C-14 27-18 14-13-8C-15-24-4-28 0-19'),
  eyes(-15, 6.5),
  cheeks(-10, 9.5),
  path('orange', 'M-4-11Q0-14 4-11L0-6'),
  stripes(path('red', 'M6 0L13-1L15 15L8 16'), ['yellow'], 3),
  path('red', 'M-18-6Q0 0 18-6L19 0Q0 6-19 0'),
];

export const queen = (): Art => [
  path('cocoa', 'M0-26C20-26 16-6 21 4Q0 10-21 4C-16-6-20-26 0-26'),
  both(alive('sway', 7, 5, path('violet', 'M6 2L22 11L19 16L5 11'), egg('tan', 22, 14.5, 3.4))),
  path('violet', 'M-7 1L7 1Q9 14 24 30Q0 38-24 30Q-9 14-7 1'),
  path('pink', 'M0 12Q5 24 11 33.4Q0 35-11 33.4Q-5 24 0 12'),
  egg('tan', 0, -9, 13, 12.5),
  both(path('cocoa', 'M0-24Q14-24 14-9Q4-12 0-19')),
  face(0, -8, 0.85),
  path('gold', 'M-10-21L-14-34L-6-28L0-36L6-28L14-34L10-21Q0-24-10-21'),
  egg('red', 0, -26.5, 2.2),
];
