/** A kitten on a rug, with its ball of wool. */
import { eye } from '../../kits/drawing/motifs';
import { marked, stripes } from '../../kits/drawing/patterns';
import {
  alive,
  type Art,
  block,
  egg,
  mirrored,
  path,
  printed,
  sheet,
  strewn,
  stroke,
} from '../../kits/drawing/shapes';

const head = (): Art => [
  mirrored([
    path('orange', 'M29 36Q24 20 28 11Q39 13 46 22'),
    path('pink', 'M32 30Q29 22 31 16Q37 18 41 24'),
  ]),
  marked(
    path(
      'orange',
      'M50 19C68 19 76 32 75 42C74 54 62 58 50 58C38 58 26 54 25 42C24 32 32 19 50 19',
    ),
    egg('brown', 50, 20, 2.6, 10),
    egg('brown', 42, 20, 2.2, 8),
    egg('brown', 58, 20, 2.2, 8),
    egg('cream', 50, 53, 13, 11),
  ),
  mirrored([
    egg('pink', 32.5, 47, 3.6, 2.6),
    stroke('M50 47Q48 52 44 49.5'),
    stroke('M29 43L19 41', 0.5),
    stroke('M29 50L20 52', 0.5),
  ]),
  strewn('39,39,1.8 61,39,1.8', eye),
  printed(path('red', 'M47 44Q50 42.5 53 44L50 47.5')),
];

export const playfulKitten = (): Art => [
  stripes(sheet('mint'), ['ice'], 7, 0),
  stripes(block('tan', 0, 72, 100, 28), ['brown'], 3),
  strewn('10,12,1 89,14,1.2 88,38,0.9', () =>
    alive('twinkle', 0, 0, path('red', 'M0 5C-10-2-4-8 0-3C4-8 10-2 0 5')),
  ),
  egg('violet', 50, 87, 45, 11),
  egg('lilac', 50, 87, 36, 7.5),
  alive(
    'sway',
    66,
    82,
    marked(
      path('orange', 'M64 85C84 88 92 72 87 58C84 51 76 54 78 61C81 70 76 78 64 76'),
      egg('cream', 83, 55, 9, 7),
    ),
  ),
  mirrored(egg('orange', 35, 79, 9, 10)),
  marked(path('orange', 'M38 52L62 52Q70 72 64 88L36 88Q30 72 38 52'), egg('cream', 50, 66, 8, 15)),
  mirrored([
    egg('cream', 43, 88, 6, 4),
    stroke('M41.5 89L41.5 91.5', 0.4),
    stroke('M44.5 89L44.5 91.5', 0.4),
  ]),
  path('red', 'M36 54L64 54L65 59Q50 66 35 59'),
  egg('yellow', 50, 64, 3.4),
  alive('sway', 50, 56, head()),
  alive('spin', 15, 85, stripes(egg('blue', 15, 85, 10), ['violet'], 5, 40)),
];
