import type { Vec } from '@playloft/engine/rules';
import { darken, disc, oval, type Pen, placed, shape, xy } from '@playloft/engine/stage';
import { drawEye, drawLimb, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import type { Digger } from '../state';

const COATS: Record<Digger, { shell: string; hat: string }> = {
  sandy: { shell: '#c9926a', hat: '#f2d27a' },
  flint: { shell: '#7f88a8', hat: '#e8502a' },
  opal: { shell: '#e89ac8', hat: '#5fd8d0' },
  rex: { shell: '#7fb86a', hat: '#fff6e2' },
};
const SKIN = '#ffd2b0';

/** She stands on the origin and faces right, with her paw at `paw`. */
export function drawDigger(pen: Pen, digger: Digger, paw: Vec, isStraining: boolean): void {
  const { shell, hat } = COATS[digger];
  drawLimb(pen, [xy(-18, -8), xy(-30, -4), xy(-38, -9)], SKIN, 4);
  for (const x of [-9, 6]) oval(pen, xy(x, -2), 7, 4, outlined(SKIN, 1.3));
  oval(pen, xy(2, -21), 13, 18, outlined(SKIN, 1.4));
  shape(
    pen,
    'M6-44C-26-50-32-14-20-4Q-8-2-2-6Q-6-26 6-44z',
    lit(pen, shell, 24, 1.6, xy(-10, -24)),
  );
  shape(pen, 'M-14-39q8 2 14 8M-21-30q10 1 18 7M-24-19q11 0 20 5', {
    stroke: darken(shell, 0.4),
    width: 1.5,
  });
  placed(pen, { x: 8, y: -46, angle: isStraining ? -0.2 : 0.15 }, () => {
    oval(pen, xy(-9, -10), 4.5, 10, outlined('#ffb0a8', 1.3));
    shape(pen, 'M-11 0q0-12 12-11q8 1 12 8l11 5q0 8-20 9q-15 0-15-11z', lit(pen, SKIN, 18, 1.5));
    disc(pen, xy(23, 3), 2.8, INK);
    if (isStraining) shape(pen, 'M2-5l6 3-6 2', { stroke: INK, width: 1.8 });
    else drawEye(pen, xy(5, -2), 3.8, xy(0.5, 0.7));
    shape(pen, 'M7 6q4 3 8 1', { stroke: INK, width: 1.2 });
    shape(
      pen,
      'M-12-7q2-3 5-3q0-11 10-10t8 11q5 1 6 4q-14-1-29-2z',
      lit(pen, hat, 14, 1.4, xy(2, -13)),
    );
  });
  drawLimb(pen, [xy(4, -28), paw], SKIN, 5);
}

export function drawDiggerPortrait(pen: Pen, value: string): void {
  placed(pen, { y: 42, x: 4, scale: 1.25 }, () =>
    drawDigger(pen, value as Digger, xy(20, -24), false),
  );
}

/** Its hinge is at the origin, and it opens downwards. */
export function drawClaw(pen: Pen, gape: number): void {
  mirrored(pen, () =>
    placed(pen, { y: -10, angle: -gape }, () =>
      shape(pen, 'M0-3L15 5 16 18 7 27 10 16 8 9 0 5z', lit(pen, '#c8d0e8', 16, 1.5)),
    ),
  );
  disc(pen, xy(0, -10), 5.5, lit(pen, '#e8502a', 6, 1.4));
}
