/** A piece has a radius of 20. Its character is drawn in strokes, so that no font is needed. */
import { at } from '@playloft/engine/rules';
import { darken, disc, ORIGIN, type Pen, placed, shadow, shape, xy } from '@playloft/engine/stage';
import { lit } from '../../kits/arcade/view/toon';
import { kindOf, sideOf } from '../board';
import type { Options } from '../match';

export const INKS = ['#c9182b', '#23304f'] as const;
const IVORY = '#fff1d2';

/** By kind: a silhouette, and the lines that are cut into it. */
const PICTURES = [
  ['M-10 10l-3-17 7 6 6-11 6 11 7-6-3 17z', 'M-9 5.5h18'],
  ['M0-13l11 4v8q0 9-11 14q-11-5-11-14v-8z', 'M0-7v14M-6-2h12'],
  [
    'M-12 11v-11q0-10 11-10h4q8 0 8 9v7q0 2 3 1q-1 6-6 3q-1-2-1-8l-2 1v8h-5v-6h-6v6z',
    'M6-4v.1M0-7q-6 3-1 9',
  ],
  ['M10 12h-17q0-7 7-12q-4 0-7 3q-5-1-5-4l9-8v-4l4 3q12 3 9 22z', 'M-3-5v.1M4-6q4 5 3 13'],
  [
    'M-13 0a13 13 0 1 0 26 0a13 13 0 1 0-26 0',
    'M-2-4.5l-3-3M2-4.5l3-3M-2 4.5l-3 3M2 4.5l3 3M4.5 0H9M-4.5 0H-9M-9.5 0a9.5 9.5 0 1 0 19 0a9.5 9.5 0 1 0-19 0M-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0',
  ],
  [
    'M-13 3l20-14 5 7-7 5a7 7 0 1 1-11 6l-3 2q-4-1-4-6z',
    'M-3 5a3 3 0 1 0 6 0a3 3 0 1 0-6 0M5-8l3.5 5',
  ],
  [
    'M-3-11a5.5 5.5 0 0 1 3 10q6 3 6 12h-18q0-9 6-12a5.5 5.5 0 0 1 3-10zM8 11v-16h-2l3-7 3 7h-2v16z',
    'M-8-6h10',
  ],
] as const;

const CHARIOT = 'M-9-7h18M0-12l-7 13h15M1-4v16M-11 6.5h22';
const HORSE = 'M-7-10h12l-1 10M-5-6l-1 7h15q0 9-3 11l-3-2M-11 6h15';
const CANNON =
  'M-11-4l1 4M-3-5l-2 3M-7-11v10q0 7-5 12M-7 3l3 4M2-12l-4 7M1-8h9q0 10-3 11M0-3h5v5h-5v7q0 2 3 2h8v-3';

/** By side and kind. */
const CHARACTERS = [
  [
    'M-10-7v11M-5-11v12q0 7-5 11M0 6v-11h10v9l-2 1M5-12v24',
    'M-5-12q-2 7-7 11M-8-4v16M-3-2h15M4.5-11v20M-1 9.5h11',
    'M-12-5h10M-7-12v24M-7-4q-2 6-5 9M-6-1l4 3M1 11v-20h9v20M1-3h9M1 3h9M1 9h9',
    HORSE,
    CHARIOT,
    CANNON,
    'M6-11l-12 2v13M-6-4h14M3-4v8M-11 4h22M-3 7l-6 5M3 7l6 5',
  ],
  [
    'M-7-12v24M-12-6l3 3M-12 5l5-4M3-12l-5 6M2-10h8q-4 8-12 10M1-6l2 2M-3 3h15M7-1v12l-3-1M0 6l2 2',
    'M-11-2h22M0-11v20M-7 9.5h14',
    'M-1-13l-7 6M-2-11h7l-3 4M-7-7h15v5h-15zM0-7l-1 5q-4 3-9 5M-2 0q6 5 3 12l-3-1M0 2l-9 5M1 6l-11 5M8 0l-5 3q3 6 8 7',
    HORSE,
    CHARIOT,
    CANNON,
    'M-1-13l2 3M-9-8h18M-4-6l-5 7M-5-3l3 3M6-6l-4 6M5-3l4 4M-11 5h22M0 1v11',
  ],
] as const;

export function drawPiece(pen: Pen, piece: number, script: Options['script']): void {
  const [side, kind] = [sideOf(piece), kindOf(piece) - 1];
  const ink = at(INKS, side);
  // Black's are dark all over, so that colour is not all that tells the sides apart.
  const [face, figure] = side === 0 ? [IVORY, ink] : ['#34456e', IVORY];
  shadow(pen, xy(2, 5), 22, 21, 0.5);
  disc(pen, xy(0, 2.5), 19, darken(face, 0.45));
  disc(pen, ORIGIN, 19, lit(pen, face, 30, 0.8));
  disc(pen, ORIGIN, 16.6, { stroke: side === 0 ? ink : '#e8c46b', width: 1.1 });
  placed(pen, { scale: 0.98 }, () => {
    if (script === 'characters')
      return shape(pen, at(at(CHARACTERS, side), kind), { stroke: figure, width: 2 });
    const [outline, cuts] = at(PICTURES, kind);
    shape(pen, outline, figure);
    shape(pen, cuts, { stroke: face, width: 1.6 });
  });
}
