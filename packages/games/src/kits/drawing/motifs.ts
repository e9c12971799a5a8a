/** What several pictures have in them. Each is drawn round the origin, or grows from it. */
import type { Paint } from './paints';
import { marked, stripes } from './patterns';
import { alive, around, type Art, egg, path, printed, spark, stroke } from './shapes';

export const eye = (): Art => [
  printed(egg('night', 0, 0, 2, 2.3)),
  printed(egg('white', -0.6, -0.8, 0.75)),
  printed(egg('white', 0.7, 0.8, 0.35)),
];

export const cloud = (paint: Paint = 'white'): Art =>
  alive(
    'drift',
    0,
    0,
    path(paint, 'M-10 4C-15 4-15-3-9-3C-9-9-1-10 1-5C4-8 10-6 9-2C15-2 15 4 10 4'),
  );

export const star = (paint: Paint = 'yellow'): Art => alive('twinkle', 0, 0, spark(paint, 0, 0, 4));

export const bubble = (paint: Paint = 'ice'): Art =>
  alive('bob', 0, 0, egg(paint, 0, 0, 4), stroke('M-2.6-0.5Q-2.4-2.4-0.5-2.6', 0.6, 'white'));

export const bird = (): Art => alive('bob', 0, 0, stroke('M-4-1Q-2-3 0 0Q2-3 4-1'));

export const sun = (): Art => [
  alive('spin', 0, 0, spark('orange', 0, 0, 14, 10)),
  egg('yellow', 0, 0, 8.4),
  stroke('M-3 2Q0 5.5 3 2'),
  [-3, 3].map((x) => printed(egg('night', x, -1.5, 0.8, 1.1))),
];

export const leaf = (paint: Paint, shaded: Paint): Art =>
  alive('sway', 0, 0, stripes(path(paint, 'M0 0C-7-4-5-11 0-16C5-11 7-4 0 0'), [shaded], 2, 0));

export const blossom = (petal: Paint, heart: Paint, petals = 5): Art =>
  alive(
    'twinkle',
    0,
    0,
    around(petals, () => path(petal, 'M0 0C-7-5-4-9 0-9C4-9 7-5 0 0')),
    egg(heart, 0, 0, 2.8),
  );

export const weed = (paint: Paint): Art =>
  alive('sway', 0, 0, path(paint, 'M-3 2C-8-8 0-12-3-20Q-5-28 2-33C1-26 7-22 4-14Q1-7 4 2'));

export const fir = (paint: Paint, lighter: Paint): Art => [
  path(paint, 'M0-16L8-1Q0 2-8-1'),
  path(lighter, 'M0-20L6.5-7Q0-4-6.5-7'),
  path(paint, 'M0-24L4.6-13.5Q0-11-4.6-13.5'),
];

export const toadstool = (): Art => [
  path('cream', 'M-3-10L3-10Q3-4 4.5 0Q0 2-4.5 0Q-3-4-3-10'),
  marked(
    path('red', 'M-11-9C-10-23 10-23 11-9Q0-5-11-9'),
    egg('cream', -5, -13, 2.4),
    egg('cream', 1, -17.5, 2.4),
    egg('cream', 5.5, -11.5, 2.4),
  ),
];

export const minnow = (paint: Paint, band: Paint): Art =>
  alive(
    'drift',
    0,
    0,
    path(band, 'M-4 0L-11-4.5Q-9 0-11 4.5'),
    stripes(egg(paint, 0, 0, 7, 4.4), [band], 3, 0),
    printed(egg('night', 4.4, -0.8, 0.7)),
  );
