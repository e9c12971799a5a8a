/** A peacock with its tail spread. */
import { range } from '@playloft/engine/rules';
import { blossom, eye, leaf } from '../../kits/drawing/motifs';
import type { Paint } from '../../kits/drawing/paints';
import { inTurn, mosaic, scales, stripes } from '../../kits/drawing/patterns';
import {
  alive,
  type Art,
  egg,
  mirrored,
  path,
  put,
  sheet,
  strewn,
  stroke,
  wave,
} from '../../kits/drawing/shapes';

const plume = (length: number, vane: Paint, shaded: Paint): Art =>
  alive(
    'sway',
    0,
    0,
    stripes(
      path(
        vane,
        `M0 0L-6 ${12 - length}C-9 ${2 - length}-3 ${-1 - length} 0 ${-3 - length}C3 ${-1 - length} 9 ${2 - length} 6 ${12 - length}`,
      ),
      [shaded],
      2,
      0,
    ),
    egg('gold', 0, 6.5 - length, 4.4, 5.2),
    egg('sky', 0, 7.4 - length, 3, 3.4),
    egg('navy', 0, 8.6 - length, 1.6),
  );

/** From the outside in, so that the middle plume lies on top. */
const fan = (count: number, step: number, art: Art): Art =>
  range(count).map((index) => {
    const degrees = step * ((count - 1) / 2 - Math.floor(index / 2));
    return put(art, 50, 60, 1, index % 2 ? degrees : -degrees);
  });

const crest = (): Art => [stroke('M0 0L0-6', 0.4), egg('pink', 0, -7, 1.7)];

export const peacock = (): Art => [
  mosaic(sheet('plum'), ['violet', 'pink', 'coral'], 12.5),
  mosaic(wave('green', 86, 2, 1), ['pine'], 9),
  fan(15, 15.5, plume(47, 'green', 'pine')),
  fan(12, 19, plume(35, 'teal', 'mint')),
  fan(8, 27, plume(23.5, 'lime', 'green')),
  mirrored([stroke('M47 84L46 94L43 96', 1, 'gold'), stroke('M46 94L48 96.5', 1, 'gold')]),
  mirrored(scales(path('navy', 'M44 62C32 66 33 80 38 87Q46 80 44 62'), ['navy', 'sky'], 2.8)),
  scales(egg('blue', 50, 73, 10, 13), ['blue', 'navy', 'teal'], 2.7),
  alive(
    'sway',
    50,
    66,
    strewn('50,43,1,-30 50,42,1,0 50,43,1,30', crest),
    path('blue', 'M43 66Q48 58 45 50C41 39 59 39 55 50Q52 58 57 66Q50 70 43 66'),
    mirrored(egg('cream', 47.2, 47, 2, 2.4)),
    strewn('47.4,47,0.55 52.6,47,0.55', eye),
    path('gold', 'M47.8 50Q50 48.5 52.2 50L50 55'),
  ),
  mirrored([
    strewn('18,96,0.7,60 9,90,0.7,-10', () => leaf('lime', 'green')),
    strewn('10,92,0.8 30,94,0.6', (index) => blossom(inTurn(['cream', 'pink'], index), 'gold')),
  ]),
];
