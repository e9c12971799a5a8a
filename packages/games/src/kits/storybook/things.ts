/** The storybook's other figures: some have wings or tentacles, and some only a face. */
import { range } from '@playloft/engine/rules';
import { checks, inTurn, marked, stripes } from '../drawing/patterns';
import { alive, type Art, block, egg, path, printed, put, strewn, stroke } from '../drawing/shapes';
import { both, face } from './parts';

export const jellyfish = (): Art => [
  [-15, -5, 5, 15].map((x) =>
    alive(
      'sway',
      x,
      0,
      put(
        path(Math.abs(x) > 9 ? 'lilac' : 'violet', 'M-3 0C-8 12 2 18-3 30Q0 36 3 30C8 18-2 12 3 0'),
        x,
        0,
      ),
    ),
  ),
  marked(
    path('pink', 'M-26 0C-30-42 30-42 26 0Q20 8 13 2Q6 9 0 3Q-6 9-13 2Q-20 8-26 0'),
    strewn('-13,-22 2,-26,0.7 15,-21,0.9', () => egg('blush', 0, 0, 4)),
  ),
  face(0, -10, 1.15),
];

export const butterfly = (): Art => [
  alive(
    'flap',
    0,
    0,
    both(
      path('violet', 'M2 2C30-2 34 28 18 29Q4 28 2 2'),
      path('pink', 'M2 3C4-34 40-34 34-8Q28 6 2 3'),
      egg('yellow', 22, -13, 6.5),
      egg('sky', 17, 17, 5),
    ),
  ),
  both(stroke('M2-20Q3-28 8-30', 0.9)),
  stripes(egg('gold', 0, 8, 5, 18), ['orange'], 4),
  egg('yellow', 0, -13, 9),
  face(0, -14, 0.62),
];

export const apple = (): Art => [
  path('brown', 'M-2-16Q-3-27-7-32L-2-34Q3-26 2-16'),
  alive('sway', 1, -23, path('green', 'M1-23Q6-38 22-31Q16-19 1-23')),
  path('red', 'M0-18C34-34 38 16 14 30Q6 33 0 29Q-6 33-14 30C-38 16-34-34 0-18'),
  stroke('M-21-4Q-20-13-13-14', 1.8, 'blush'),
  face(0, 4, 1.4),
];

export const igloo = (): Art => [
  block('brown', -5, -34, 2, 16),
  alive('sway', -3, -30, path('red', 'M-3-34L12-29L-3-24')),
  checks(path('white', 'M-35 26C-37-36 31-36 29 26'), 'ice', 5, 4),
  path('white', 'M2 28C0-6 36-6 34 28'),
  path('navy', 'M9 28C8 4 28 4 27 28'),
  face(-10, -3),
];

export const volcano = (): Art => [
  strewn('-9,-27 8,-28,1.1 0,-24', (puff) =>
    alive('twinkle', 0, 0, egg(puff > 1 ? 'yellow' : 'orange', 0, 0, 7.5)),
  ),
  path('brown', 'M-10-18L10-18Q16 10 36 30Q0 35-36 30Q-16 10-10-18'),
  path('red', 'M-11-20Q0-16 11-20L15-3Q10 3 8-6Q5 6 1-4Q-3 2-6-7Q-10 3-15-3'),
  face(0, 14, 1.25),
];

export const xylophone = (): Art => [
  path('brown', 'M-35-13L35-4L35 0L-35-9'),
  path('brown', 'M-35 21L35 12L35 16L-35 25'),
  range(6).map((bar) => [
    alive(
      'bob',
      bar * 9,
      0,
      block(
        inTurn(['red', 'orange', 'yellow', 'green', 'sky', 'violet'], bar),
        -32 + 11 * bar,
        -20 + 2 * bar,
        9.6,
        52 - 4 * bar,
      ),
    ),
    [-10 + 1.4 * bar, 22 - 1.4 * bar].map((y) => printed(egg('white', -27.2 + 11 * bar, y, 1.3))),
  ]),
  alive(
    'sway',
    30,
    -30,
    put([block('tan', -1.3, 0, 2.6, 28), egg('pink', 0, 0, 5)], 4, -19, 1, -115),
  ),
];

export const yacht = (): Art => [
  block('brown', -1.3, -34, 2.6, 50),
  alive('sway', 0, -32, path('yellow', 'M1-36L13-32L1-28')),
  stripes(path('white', 'M3-27Q24-12 28 10L3 10'), ['red'], 4),
  path('yellow', 'M-3-24L-3 10L-27 10Q-18-10-3-24'),
  path('coral', 'M-34 14L35 14Q30 32 18 32L-20 32Q-30 30-34 14'),
  face(0, 21, 0.95),
];

export const rocket = (): Art => [
  alive(
    'twinkle',
    0,
    20,
    path('orange', 'M-8 19Q-10 29 0 36Q10 29 8 19'),
    path('yellow', 'M-4 19Q-5 26 0 30Q5 26 4 19'),
  ),
  both(path('red', 'M11 0Q26 8 23 27Q17 19 9 18')),
  marked(
    path('white', 'M0-36C20-20 17 6 10 21L-10 21C-17 6-20-20 0-36'),
    block('red', -20, -40, 40, 19),
    block('sky', -20, 15, 40, 9),
  ),
  egg('gold', 0, -6, 9.5),
  egg('ice', 0, -6, 7.4),
  face(0, -7, 0.55),
];

export const castle = (): Art => [
  alive('sway', 0, -32, path('yellow', 'M0-37L11-33L0-29')),
  block('lilac', -8, -16, 16, 24),
  path('pink', 'M-12-15L0-33L12-15'),
  path('blush', 'M-20 32L-20 0L-12 0L-12 4L-4 4L-4 0L4 0L4 4L12 4L12 0L20 0L20 32'),
  both(
    block('lilac', 17, -5, 14, 37),
    path('violet', 'M13-4L24-24L35-4'),
    path('yellow', 'M21 12C20 0 28 0 27 12'),
  ),
  path('yellow', 'M-3-4C-4-15 4-15 3-4'),
  path('brown', 'M-8 32C-10 6 10 6 8 32'),
];
