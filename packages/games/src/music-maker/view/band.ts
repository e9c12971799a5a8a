/** The five creatures. Each stands on the origin, about 50 units tall. */
import { at, TAU } from '@playloft/engine/rules';
import {
  arc,
  box,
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
import { drawEye, drawLimb, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { t } from '../messages';
import { DRUMMER } from '../rules';

interface Jelly {
  name: string;
  color: string;
  body: string;
  /** Where its face is, and how far apart its eyes are. At 0 it has one. */
  face: number;
  apart: number;
  extra(this: void, pen: Pen, song: number): void;
}

export const BAND: readonly Jelly[] = [
  {
    name: t('Pip, who sings'),
    color: '#ff5f9e',
    body: 'M-17 0C-24-22-12-42 0-42S24-22 17 0Q0 4-17 0z',
    face: -26,
    apart: 7,
    extra: (pen) =>
      shape(pen, 'M0-42C-16-58-20-38 0-42C16-58 20-38 0-42z', outlined('#ffe04f', 1.4)),
  },
  {
    name: t('Ting, who chimes'),
    color: '#ffc93c',
    body: 'M-20 0C-10-10-16-36 0-36S10-10 20 0Q0 4-20 0z',
    face: -22,
    apart: 5.5,
    extra(pen, song) {
      placed(pen, { y: -35, angle: 0.5 * song }, () => {
        line(pen, [ORIGIN, xy(0, -10)], INK, 1.6);
        star(pen, xy(0, -13), 7, outlined('#ffffff', 1.2));
      });
    },
  },
  {
    name: t('Parp, who toots'),
    color: '#4fd06a',
    body: 'M-13 0C-16-20-16-50 0-50S16-20 13 0Q0 4-13 0z',
    face: -34,
    apart: 0,
    extra: (pen, song) =>
      mirrored(pen, () =>
        placed(pen, { x: 10, y: -40, angle: -0.5, scale: 1 + 0.4 * song }, () =>
          shape(pen, 'M0-2H6L14-7V7L6 2H0z', outlined('#ffd86a', 1.2)),
        ),
      ),
  },
  {
    name: t('Boom, who sings low'),
    color: '#9a6cf5',
    body: 'M-22 0C-30-20-18-35 0-35S30-20 22 0Q0 4-22 0z',
    face: -22,
    apart: 9,
    extra: (pen) =>
      mirrored(pen, () => shape(pen, 'M8-33Q16-38 14-46Q26-38 18-28z', outlined('#fff3dc', 1.3))),
  },
  {
    name: t('Tat, who drums'),
    color: '#38b8f5',
    body: 'M-16 0C-20-20-18-44 0-44S20-20 16 0z',
    face: -32,
    apart: 6.5,
    extra: (pen) => shape(pen, 'M-9-41L-9-52L-3-45L0-55L3-45L9-52L9-41z', outlined('#ff7a3a', 1.3)),
  },
];

/** `song` runs from 0, silent, to 1, and a higher note stretches it taller. */
export function drawJelly(pen: Pen, player: number, song = 0, note = 0): void {
  const { color, body, face, apart, extra } = at(BAND, player);
  const stretch = 1 + song * (0.06 * note - 0.1);
  shadow(pen, ORIGIN, 26, 5, 0.3);
  placed(pen, { scale: xy(1 / stretch, stretch) }, () => {
    extra(pen, song);
    shape(pen, body, lit(pen, color, 34, 1.7, xy(0, -22)));
    oval(pen, xy(-8, face - 6), 2, 3.5, '#ffffff70');
    for (const x of apart ? [-apart, apart] : [0]) {
      if (song > 0.45) arc(pen, xy(x, face + 1), 4, [Math.PI, TAU], { stroke: INK, width: 1.8 });
      else drawEye(pen, xy(x, face), apart ? 4.6 : 7.5, xy(0, 0.3));
    }
    if (song < 0.1)
      arc(pen, xy(0, face + 8), 4.5, [0.4, Math.PI - 0.4], { stroke: INK, width: 1.6 });
    else oval(pen, xy(0, face + 12), 5, 2 + 4.5 * song, outlined('#8a1c40', 1.2));
  });
  if (player !== DRUMMER) return;
  box(pen, rect(-14, -12, 28, 13), 3, outlined('#f0484f', 1.4));
  oval(pen, xy(0, -12), 14, 3.6, outlined('#fffaf0', 1.3));
  mirrored(pen, (side) =>
    drawLimb(pen, [xy(20, -19), xy(6, -14 - 9 * (side > 0 ? 1 - song : song))], '#f5d09a', 2.2),
  );
}
