/** The places of the storybook, each on a sheet 100 units square. */
import {
  blossom,
  bubble,
  cloud,
  fir,
  leaf,
  minnow,
  star,
  sun,
  toadstool,
  weed,
} from '../drawing/motifs';
import type { Paint } from '../drawing/paints';
import { inTurn, marked, stripes, wedges } from '../drawing/patterns';
import { alive, type Art, egg, path, put, sheet, spark, strewn, wave } from '../drawing/shapes';

const tree = (crown: Paint, fruit: Paint): Art => [
  path('brown', 'M-2-16L2-16Q2-4 4 0L-4 0Q-2-4-2-16'),
  alive(
    'sway',
    0,
    0,
    path(crown, 'M-8-12C-18-12-17-25-10-25C-11-37 11-37 10-25C17-25 18-12 8-12Q0-9-8-12'),
    strewn('-8,-18 1,-27 7,-17', () => egg(fruit, 0, 0, 2.2)),
  ),
];

const flowers = (places: string): Art =>
  strewn(places, (place) =>
    put(blossom(inTurn(['pink', 'white', 'violet', 'coral'], place), 'yellow'), 0, 0, 0.62),
  );

const peak = (rock: Paint): Art => [
  path(rock, 'M-26 4L-2-31Q0-33 2-31L26 4'),
  path('white', 'M-9.5-20L-2-31Q0-33 2-31L9.5-20L4-22L0-17L-4-22'),
];

const stars = (): Art =>
  strewn('8,9 30,6,0.6 52,10,0.8 68,5,0.5 93,34,0.7 6,36,0.6 20,23,0.5 64,24,0.5', () => star());

const rainbow = (): Art => [
  (['red', 'orange', 'yellow', 'green', 'blue', 'ice'] as const).map((paint, band) =>
    egg(paint, 50, 62, 54 - 4.5 * band),
  ),
];

export const SETTINGS = {
  meadow: (): Art => [
    sheet('sky'),
    put(sun(), 85, 14, 0.9),
    strewn('17,12 54,9,0.7', () => cloud()),
    wave('mint', 50, 5, 1),
    strewn('11,62 90,60,0.8', (place) => tree(place ? 'pine' : 'green', 'red')),
    wave('lime', 63, 3, 1.3),
    wave('green', 86, 2, 2),
    flowers('7,78 22,94 52,95,0.8 78,93 94,80'),
  ],
  rainbow: (): Art => [
    sheet('ice'),
    rainbow(),
    strewn('9,50,1.3 91,48,1.3 12,9,0.7 90,11,0.7', () => cloud()),
    wave('lime', 61, 3, 1),
    wave('green', 84, 3, 1.5),
    flowers('6,74 16,93 46,95,0.8 72,94 93,88 94,70,0.7'),
  ],
  wood: (): Art => [
    sheet('cream'),
    strewn('30,50,1.1 70,48', () => peak('lilac')),
    strewn('50,9,0.8', () => cloud()),
    wave('gold', 50, 3, 1),
    strewn('9,64,1.7 92,62,1.5', (place) => tree(place ? 'coral' : 'orange', 'yellow')),
    wave('lime', 64, 2, 2),
    wave('green', 88, 2, 1),
    strewn('9,96,0.7 92,92,0.8 81,98,0.5', toadstool),
    strewn('30,97,0.5,60 58,96,0.5,-70 8,76,0.5,40', () => leaf('orange', 'red')),
  ],
  night: (): Art => [
    sheet('navy'),
    wave('plum', 38, 3, 1),
    stars(),
    path('yellow', 'M84 5C68 8 70 30 88 27Q93 26 95 21C84 25 78 13 84 5'),
    strewn('9,68,1.5 25,62 78,62 92,69,1.6', () => fir('pine', 'teal')),
    wave('teal', 65, 2, 1),
    wave('pine', 86, 2, 2),
    strewn('9,97,0.7 91,96,0.8', toadstool),
    flowers('34,95,0.8 68,94,0.8'),
  ],
  reef: (): Art => [
    sheet('ice'),
    wave('sky', 12, 2, 3),
    wave('blue', 50, 3),
    wave('cream', 85, 2.5, 1),
    strewn('7,95,1.2 18,98,-0.7 92,96,-1.2 82,99,0.6', (place) =>
      weed(inTurn(['green', 'coral', 'teal', 'pink'], place)),
    ),
    strewn('89,32 82,19,1.2 92,8,0.8 9,42,0.8 14,30,0.6', () => bubble()),
    strewn('16,14 38,8,0.7 88,52,-0.8', (place) => minnow(place % 2 ? 'pink' : 'yellow', 'violet')),
    put(star('red'), 64, 93, 1.6, 15),
    wedges(path('yellow', 'M36 99C20 90 31 86 36 86C41 86 52 90 36 99'), ['orange'], 36, 100, 10),
  ],
  bay: (): Art => [
    sheet('blush'),
    wave('cream', 30, 2, 1),
    put(sun(), 16, 17),
    strewn('55,10,0.8 86,19', () => cloud()),
    put([egg('gold', 0, 4, 18, 9), tree('green', 'orange')], 88, 52, 0.7),
    wave('mint', 55, 1.2, 5),
    wave('teal', 70, 1.6, 4),
    wave('navy', 88, 2, 3),
    strewn('14,82,0.8 50,95,0.7 86,94,-0.8', () => minnow('yellow', 'coral')),
  ],
  snow: (): Art => [
    sheet('blue'),
    wave('sky', 24, 4, 1),
    strewn('18,54,1.2 84,54,1.3 52,54,0.9', (place) => peak(place > 1 ? 'violet' : 'lilac')),
    wave('ice', 55, 2, 1),
    strewn('8,72,1.1 93,74,1.2', () => fir('pine', 'green')),
    wave('white', 74, 3, 1.2),
    egg('sky', 70, 94, 20, 4),
    strewn('8,10 32,7,0.7 50,14 70,6,0.8 93,11 12,90', () =>
      alive('twinkle', 0, 0, spark('white', 0, 0, 3.6, 6)),
    ),
  ],
  plain: (): Art => [
    sheet('coral'),
    wave('orange', 16, 2, 1),
    wave('gold', 34, 2, 1.4),
    put(sun(), 20, 22, 1.2),
    strewn('58,9,0.8', () => cloud('blush')),
    put(peak('violet'), 22, 64, 0.8),
    path('cocoa', 'M84 64L85 42L76 32L79 31L87 38L93 30L96 31L89 43L90 64'),
    path('pine', 'M68 32C68 20 104 18 104 31Q86 36 68 32'),
    wave('yellow', 62, 1.5, 1),
    wave('tan', 86, 2, 2),
    strewn('5,84,0.7,-20 9,84,0.8,15 90,98,0.8,-20 95,98,0.9,15 30,101,0.6', () =>
      leaf('green', 'lime'),
    ),
  ],
  jungle: (): Art => [
    sheet('mint'),
    strewn('20,58,1.5 82,56,1.4', () => tree('teal', 'yellow')),
    wave('lime', 58, 3, 2),
    wave('green', 84, 2, 1),
    strewn(
      '0,0,1.7,135 16,-3,1.3,175 100,0,1.7,-135 82,-3,1.3,-175 48,-4,1,190 0,96,1.7,30 4,102,1.2,65 100,96,1.7,-30 96,102,1.2,-65',
      () => leaf('pine', 'green'),
    ),
    flowers('7,64 94,66 34,95 66,95'),
  ],
  space: (): Art => [
    sheet('night'),
    wave('navy', 34, 6, 1),
    wave('plum', 60, 5, 1.3),
    stars(),
    put([egg('gold', 0, 0, 16, 3.6), stripes(egg('coral', 0, 0, 9), ['pink'], 4)], 83, 17, 1, -20),
    marked(egg('blue', 13, 56, 9), egg('green', 9, 53, 5, 4), egg('green', 18, 61, 4)),
    egg('lilac', 50, 128, 75, 48),
    strewn('20,93 52,88,0.7 78,94,1.2', () => egg('violet', 0, 0, 7, 2.8)),
  ],
};

export type Setting = keyof typeof SETTINGS;
