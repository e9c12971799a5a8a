/** A butterfly with wings of stained glass. */
import { blossom, eye, leaf } from '../../kits/drawing/motifs';
import { inTurn, mosaic, stripes, wedges } from '../../kits/drawing/patterns';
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
} from '../../kits/drawing/shapes';

const FOREWING = 'M48 46C42 24 22 8 8 13C0 22 8 46 20 51Q36 54 48 50';
const HINDWING = 'M48 50Q30 48 19 54C10 66 18 84 30 82C42 80 48 64 48 50';

const wing = (): Art =>
  alive(
    'flap',
    50,
    50,
    path('plum', HINDWING),
    wedges(
      path('pink', 'M47 52Q32 52 23 57C17 66 22 77 30 76C39 74 46 63 47 52'),
      ['violet', 'lilac'],
      49,
      50,
      26,
    ),
    egg('yellow', 29, 66, 5),
    egg('teal', 29, 66, 2.6),
    strewn('18.5,62 19,71 24.5,78 33,78.3', () => egg('cream', 0, 0, 1.7)),
    path('plum', FOREWING),
    mosaic(
      path('yellow', 'M47 47C40 28 25 15 13 18C7 26 14 43 23 47Q36 50 47 47'),
      ['gold', 'orange', 'coral'],
      6.4,
    ),
    egg('cream', 22, 30, 5.6),
    egg('blue', 22, 30, 3.2),
    strewn('10,16 7.8,23 8.8,31 12,39 17,46 17,14.8', () => egg('cream', 0, 0, 1.7)),
  );

export const butterfly = (): Art => [
  wedges(sheet('ice'), ['mint'], 50, 50, 20),
  mirrored([
    strewn('2,86,1.1,10 20,102,1,35 42,103,0.9,-15 0,66,0.8,40 22,0,0.7,140', () =>
      leaf('lime', 'green'),
    ),
    strewn('10,91,1.1 33,93,0.7 5,4,0.7', (index) =>
      blossom(inTurn(['coral', 'cream', 'pink'], index), 'gold'),
    ),
  ]),
  put(blossom('violet', 'yellow'), 50, 92, 0.85),
  mirrored([
    wing(),
    alive('sway', 49, 30, stroke('M49 30Q47 19 41 15'), egg('coral', 40, 14, 2.2)),
  ]),
  stripes(egg('teal', 50, 62, 4, 16), ['blue'], 7),
  egg('blue', 50, 44, 5, 8),
  egg('teal', 50, 33, 6, 5.5),
  strewn('47.6,32.5,0.55 52.4,32.5,0.55', eye),
  stroke('M48.2 35.4Q50 37 51.8 35.4', 0.5),
];
