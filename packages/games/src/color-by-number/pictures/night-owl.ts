/** An owl on its branch, before the full moon. */
import { eye, fir, leaf, star } from '../../kits/drawing/motifs';
import { marked, mosaic, scales, stripes, wedges } from '../../kits/drawing/patterns';
import { alive, type Art, egg, mirrored, path, sheet, strewn } from '../../kits/drawing/shapes';

const owl = (): Art => [
  stripes(path('brown', 'M43 76L57 76L61 93Q50 97 39 93'), ['tan'], 3, 0),
  egg('brown', 50, 58, 20, 23),
  scales(egg('cream', 50, 62, 13.5, 17), ['cream', 'tan', 'gold'], 3.4),
  mirrored(
    alive(
      'sway',
      33,
      46,
      scales(path('cocoa', 'M34 43C22 50 23 70 33 80C41 68 41 52 34 43'), ['brown', 'orange'], 3.6),
    ),
  ),
  mirrored([egg('gold', 42, 81, 2, 3), egg('gold', 45.8, 81, 2, 3)]),
  alive(
    'sway',
    50,
    48,
    path(
      'brown',
      'M50 20Q40 20 28 13Q28 21 31 25C23 42 36 51 50 51C64 51 77 42 69 25Q72 21 72 13Q60 20 50 20',
    ),
    path('orange', 'M50 32L41 20Q50 22 59 20'),
    mirrored([wedges(egg('cream', 40, 35, 10), ['tan'], 40, 35, 8), egg('gold', 40.5, 35, 6)]),
    strewn('41,35,1.7 59,35,1.7', eye),
    path('orange', 'M50 37Q55 39 50 48Q45 39 50 37'),
  ),
];

export const nightOwl = (): Art => [
  mosaic(sheet('night'), ['navy', 'plum', 'violet'], 15),
  egg('lilac', 54, 38, 35),
  marked(
    egg('yellow', 54, 38, 31),
    egg('gold', 77, 30, 3.5),
    egg('gold', 62, 13, 2.6),
    egg('gold', 78, 44, 2.2),
  ),
  strewn('8,9 20,5,0.7 91,8,1.1 7,32,0.8 95,28,0.7 12,52,0.9 93,58,0.8', () => star()),
  strewn('8,104 22,107,0.9 78,107,0.9 92,105', () => fir('pine', 'teal')),
  strewn('10,80,0.9,-30 19,81,0.8,15 80,79,0.9,-10 90,75,0.9,25 86,79,0.75,120', () =>
    leaf('green', 'pine'),
  ),
  path('cocoa', 'M-2 78Q30 83 60 79Q84 77 102 70L102 75Q84 84 60 86Q30 89-2 85'),
  owl(),
];
