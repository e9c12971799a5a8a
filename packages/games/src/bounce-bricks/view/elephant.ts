import { PI, range, vec } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  rect,
  shadow,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { drawEye, drawLimb, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import type { Elephant } from '../state';

const HIDES: Record<Elephant, { hide: string; helmet: string }> = {
  nelly: { hide: '#b4b8d8', helmet: '#f0352e' },
  jumbo: { hide: '#6fa8f0', helmet: '#ffc21f' },
  rosie: { hide: '#ffb0d0', helmet: '#8a4ae0' },
  tusk: { hide: '#9a8f88', helmet: '#fff6e2' },
};

/** The tip of her trunk is at the origin, and her feet are 68 units below. `lean` is from straight up. */
export function drawElephant(pen: Pen, elephant: Elephant, lean: number, flap: number): void {
  const { hide, helmet } = HIDES[elephant];
  const side = lean < 0 ? -1 : 1;
  placed(pen, { x: -16 * side, y: 34 }, () => {
    shadow(pen, xy(2, 34), 30, 6, 0.4);
    mirrored(pen, () => box(pen, rect(3, 18, 13, 17), 5, outlined(darken(hide, 0.1), 1.5)));
    oval(pen, xy(0, 16), 20, 14, lit(pen, '#ffc93f', 22, 1.6, xy(0, 16)));
    line(pen, [xy(-18, 21), xy(18, 21)], '#ffffff', 3);
    mirrored(pen, () =>
      placed(pen, { x: 13, y: -3, scale: xy(0.85 + 0.15 * flap, 1) }, () => {
        shape(pen, 'M0-9q20-12 21 6t-14 17q-6-4-7-12z', outlined(hide, 1.6));
        shape(pen, 'M4-5q12-7 13 3t-9 11z', '#ffb8c8');
      }),
    );
    disc(pen, xy(0, -2), 17, lit(pen, hide, 18, 1.6));
    shape(
      pen,
      'M-20-9q3-2 5-3q2-14 15-14t15 14q2 1 5 3q-20-4-40 0z',
      lit(pen, helmet, 14, 1.5, xy(0, -16)),
    );
    star(pen, xy(0, -18), 4.5, '#ffe14d');
    for (const eye of [-1, 1])
      drawEye(pen, xy(7 * eye - 2 * side, -3), 3.8, vec.fromAngle(lean - PI / 2));
  });
  const [root, elbow] = [
    xy(-15 * side, 39),
    vec.add(vec.fromAngle(lean + PI / 2, 20), xy(14 * side, 28)),
  ];
  const trunk = range(9).map((step) =>
    vec.mix(vec.mix(root, elbow, step / 8), vec.mix(elbow, ORIGIN, step / 8), step / 8),
  );
  drawLimb(pen, trunk, hide, 8);
  placed(pen, { angle: lean }, () => oval(pen, ORIGIN, 6.5, 3.6, outlined('#ffb8c8', 1.4)));
}

export function drawElephantPortrait(pen: Pen, value: string): void {
  placed(pen, { x: 20, y: -42, scale: 1.25 }, () => drawElephant(pen, value as Elephant, 0.3, 1));
}
