import { range, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  type Cover,
  darken,
  fade,
  glow,
  headline,
  lighten,
  line,
  placed,
  radial,
  rays,
  shadow,
  star,
  wholeOf,
} from '@playloft/engine/stage';
import { CUE } from '../kits/billiards/table';
import { drawCue } from '../kits/billiards/view/table-art';
import { EIGHT } from './table';
import { CLOTHS, drawBall, rolled, UPRIGHT } from './view/ball-art';

/** Scattering from the break: number, place, radius and how far it has turned. */
const SCATTERED: [number, Vec, number, Vec][] = [
  [2, { x: -205, y: -95 }, 46, { x: 0.3, y: -0.2 }],
  [13, { x: 120, y: -150 }, 44, { x: -0.4, y: 0.3 }],
  [3, { x: 195, y: -35 }, 62, { x: 0.3, y: -0.1 }],
  [9, { x: 185, y: 130 }, 76, { x: -0.25, y: -0.35 }],
  [EIGHT, { x: 0, y: 0 }, 132, { x: 0.12, y: 0.1 }],
  [CUE, { x: -172, y: 104 }, 70, { x: 0.6, y: 0.5 }],
];

export const cover: Cover = (pen, size) => {
  const wide = size.width > size.height;
  const centre = { x: size.width * (wide ? 0.72 : 0.52), y: wide ? 290 : 385 };
  box(
    pen,
    wholeOf(size),
    0,
    radial(pen, centre, size.width * 0.8, [
      lighten(CLOTHS.teal, 0.3),
      [0.4, CLOTHS.teal],
      darken(CLOTHS.teal, 0.55),
    ]),
  );
  rays(pen, centre, 700, '#7df3ea', 12);

  placed(pen, { ...centre, scale: wide ? 1.2 : 1 }, () => {
    for (const [, spot, radius] of SCATTERED) {
      for (const lane of range(3)) {
        const across = vec.rotate(
          vec.scale(vec.normalize(spot), (lane - 1) * radius * 0.6),
          Math.PI / 2,
        );
        line(
          pen,
          [vec.add(vec.scale(spot, 0.4), across), vec.add(spot, across)],
          fade('#ffffff', 0.3),
          5,
        );
      }
      shadow(
        pen,
        { x: spot.x + radius * 0.3, y: spot.y + radius * 0.5 },
        radius * 1.25,
        radius * 1.05,
        0.55,
      );
    }
    for (const [number, spot, radius, turn] of SCATTERED)
      drawBall(pen, number, spot, radius, rolled(UPRIGHT, turn));
    placed(pen, { x: -222, y: 134, angle: -0.54, scale: 14 }, () => drawCue(pen));
    const impact = { x: -112, y: 68 };
    glow(pen, impact, 85, '#fff3a8', 1);
    star(pen, impact, 62, '#ffffff', { points: 8, waist: 0.22 });
  });

  const title = wide ? { x: size.width * 0.25, y: 190, size: 160 } : { x: 300, y: 78, size: 122 };
  const lettering = { edge: '#072c42', angle: -0.05 };
  headline(pen, '8 BALL', title, { ...lettering, size: title.size, color: '#e8f6ff' });
  headline(
    pen,
    'POOL PRO',
    { x: title.x, y: title.y + title.size * 0.82 },
    { ...lettering, size: title.size * 0.7, color: '#ffc82e' },
  );
};
