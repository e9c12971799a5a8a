import { at, range, TAU } from '@playloft/engine/rules';
import {
  arc,
  darken,
  disc,
  fade,
  lighten,
  ORIGIN,
  oval,
  type Pen,
  placed,
  radial,
  shadow,
  shape,
  xy,
} from '@playloft/engine/stage';
import { INK } from '../../kits/arcade/view/toon';
import { PEARL } from '../reefs';
import type { Gift } from '../state';

export const HUES = ['#ff4f6e', '#ffc926', '#3f9bff', '#3fd67a', '#b56bff', '#f4f0ff'];
/** A shell, a star, a wave, a leaf, a moon and a ring, so that colour is not the only sign. */
const MARKS = [
  'M0 7L-8-2Q0-11 8-2z',
  'M0-8L2.4-2.6L8-2.4L3.7 1.6L5 7L0 4L-5 7L-3.7 1.6L-8-2.4L-2.4-2.6z',
  'M-8 0Q-4-7 0-2Q4 2 8-3V2Q4 8 0 3Q-4-1-8 5z',
  'M-6 7Q-9-7 7-7Q9 7-6 7z',
  'M2-8A8 8 0 1 0 8 3A7 7 0 0 1 2-8z',
  'M0-7a7 7 0 1 0 .1 0zM0-3a3 3 0 1 1-.1 0z',
];
const RADIUS = PEARL / 2;

export function drawPearl(pen: Pen, hue: number): void {
  const color = at(HUES, hue);
  shadow(pen, xy(2, 4), RADIUS + 2, RADIUS + 1, 0.45);
  const lustre = radial(
    pen,
    ORIGIN,
    RADIUS,
    [lighten(color, 0.7), [0.5, color], darken(color, 0.3)],
    xy(-6, -7),
  );
  disc(pen, ORIGIN, RADIUS - 0.6, { fill: lustre, stroke: darken(color, 0.6), width: 1.2 });
  placed(pen, xy(1, 1.5), () => shape(pen, at(MARKS, hue), fade(darken(color, 0.55), 0.6)));
  arc(pen, ORIGIN, RADIUS - 3.5, [0.3, 1.4], {
    stroke: fade(lighten(color, 0.7), 0.7),
    width: 1.6,
  });
  oval(pen, xy(-7, -8), 3.6, 2.8, '#ffffffe0');
}

export function drawGift(pen: Pen, gift: Gift, turn: number): void {
  const count = gift === 'ebb' ? 3 : 9;
  const outline =
    gift === 'ebb' ? 'M-3-22L-12-16L-3-10V-14Q5-14 9-10L12-14Q6-19-3-18z' : 'M-3.5-14L0-25L3.5-14z';
  for (const index of range(count)) {
    placed(pen, { angle: (index * TAU) / count - turn }, () =>
      shape(pen, outline, { fill: '#ffffff', stroke: INK, width: 1.2 }),
    );
  }
}
