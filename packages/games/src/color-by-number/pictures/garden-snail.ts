/** A snail with a shell of many colours. */
import { blossom, cloud, eye, sun, toadstool } from '../../kits/drawing/motifs';
import { wedges } from '../../kits/drawing/patterns';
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

const feeler = (): Art => alive('sway', 0, 0, stroke('M0 0Q0-6 2-10', 1), egg('pink', 2.5, -12, 3));

export const gardenSnail = (): Art => [
  sheet('sky'),
  put(sun(), 16, 16),
  strewn('52,13 86,15,0.8', () => cloud()),
  wave('lime', 64, 4, 1),
  wave('green', 80, 2, 1.5),
  put(toadstool(), 13, 74, 1.05),
  put(feeler(), 74, 47, -1, -5),
  put(feeler(), 81, 47, 1, 8),
  path(
    'cream',
    'M14 86Q26 76 44 76L66 72Q68 64 66 57C64 41 91 40 90 57C89 70 88 87 70 88Q40 90 14 86',
  ),
  wedges(egg('red', 46, 59, 23), ['orange', 'yellow', 'violet', 'pink'], 48, 61, 10),
  wedges(egg('pink', 48, 61, 13), ['yellow'], 48, 61, 4),
  egg('violet', 49, 62, 5.5),
  strewn('73,55 84,55', eye),
  stroke('M75 61Q78.5 65 82 61', 0.9),
  strewn('90,89,0.95', () => blossom('white', 'orange')),
];
