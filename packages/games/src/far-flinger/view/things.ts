/** What she meets and what she buys. Things on the ground stand 42 below the origin, as she does. */
import { vec } from '@playloft/engine/rules';
import {
  disc,
  glow,
  line,
  linear,
  ORIGIN,
  oval,
  type Pen,
  placed,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { pointsIn } from '../../kits/arcade/curves';
import { drawCloud } from '../../kits/arcade/view/scenery';
import { drawEye, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { MUD_HALF_WIDTH } from '../country';
import type { Gear, Sort } from '../state';

export const HOOF_DEPTH = 42;

function drawSheep(pen: Pen): void {
  for (const x of [-16, 16]) line(pen, [xy(x, 20), xy(x, 40)], INK, 6);
  drawCloud(pen, { y: 16, scale: 1.05 });
  oval(pen, xy(-34, 6), 12, 14, outlined('#4a4060', 2));
  for (const x of [-39, -30]) drawEye(pen, xy(x, 3), 4, xy(-0.6, -0.8));
}

function drawCamp(pen: Pen): void {
  shape(pen, 'M-70 42L-58 12M70 42L58 12M-24 42V14M24 42V14M84 42V-56', {
    stroke: '#5a4a60',
    width: 6,
  });
  shape(pen, 'M84-56L128-40L84-24z', outlined('#ffd23f', 2));
  oval(pen, xy(0, 10), 76, 14, lit(pen, '#f0443c', 70, 2.4));
  oval(pen, xy(0, 8), 60, 8, '#3a56b8');
}

export function drawThing(pen: Pen, sort: Sort, flap = 0): void {
  switch (sort) {
    case 'star':
      return star(pen, ORIGIN, 19, outlined('#ffd93f', 2.2));
    case 'haystack':
      shape(pen, 'M-58 42Q-60-34 0-38Q60-34 58 42z', lit(pen, '#f5c242', 60, 2.4));
      return shape(
        pen,
        'M-36 6l-5 18M-14-16l-4 18M12-14l3 16M34 4l5 18M-4 14v18M0-38l-6-12M3-38l8-11',
        { stroke: '#b57a1c', width: 3 },
      );
    case 'sheep':
      return drawSheep(pen);
    case 'mud':
      oval(pen, xy(0, 48), MUD_HALF_WIDTH + 10, 15, outlined('#6e4428', 2.4));
      return shape(pen, 'M-50 45h34M14 51h30M20 42a8 8 0 0 1 16 0', {
        stroke: '#a8754a',
        width: 4,
      });
    case 'balloon':
      for (const [index, color] of ['#5fc0f0', '#ffd23f', '#ff5d8f'].entries()) {
        const centre = vec.fromAngle(index * 2.1 + 0.5, 24);
        line(pen, [centre, xy(0, 84)], '#ffffff', 1.6);
        placed(pen, centre, () => oval(pen, ORIGIN, 23, 27, lit(pen, color, 27, 2)));
      }
      return;
    case 'goose':
      shape(pen, 'M50-20l18 6l-18 5z', outlined('#ff8a2b', 1.8));
      shape(
        pen,
        'M-48-8Q-10-12 20-6Q30-10 34-22Q48-30 53-14Q48-6 42-6Q36 22-4 22Q-34 20-48-8z',
        lit(pen, '#ffffff', 46, 2.2),
      );
      placed(pen, { scale: xy(1, 0.6 + 0.5 * flap) }, () =>
        shape(pen, 'M12 2Q0-44-34-50Q-24-20-20 4z', outlined('#dfe7f7', 2)),
      );
      return disc(pen, xy(44, -18), 2.6, INK);
    case 'storm':
      shape(pen, 'M0 20L-18 56H-2L-10 86L22 44H6L18 20z', outlined('#ffe14d', 2));
      drawCloud(pen, { y: 8, scale: 2.1 }, '#565a85');
      return mirrored(pen, () => shape(pen, 'M30-14L8-4Q24 10 30-14z', outlined('#ffffff', 2)));
    case 'camp':
      return drawCamp(pen);
  }
}

/** Its bowl is at the origin, and its handle runs to the right. */
export function drawSpoon(pen: Pen): void {
  shape(
    pen,
    'M-52-4H44Q70-2 170-8Q182 0 170 8Q70 4 44 8Q20 34-12 30Q-46 24-52-4z',
    lit(pen, '#cfd8ee', 60, 2.4),
  );
  shape(pen, 'M-38 4Q-30 18-10 21', { stroke: '#ffffff', width: 4 });
}

export function drawGear(pen: Pen, item: Gear): void {
  if (item === 'spoon')
    placed(pen, { x: -10, y: 5, angle: -0.6, scale: 0.22 }, () => drawSpoon(pen));
  if (item === 'wings')
    shape(
      pen,
      'M15 14Q13-14-17-17Q-19-9-12-7Q-18 0-8 2Q-11 9 0 9Q3 17 15 14z',
      lit(pen, '#ffd95e', 18, 1.6),
    );
  if (item === 'wellies')
    shape(pen, 'M-12-17H5V3Q18 5 17 16H-12zM-12 11H17M-12-11H5', lit(pen, '#f0443c', 18, 1.6));
  if (item === 'bell')
    shape(
      pen,
      'M-15 11Q-10 4-10-5A10 10 0 0 1 10-5Q10 4 15 11zM-4 12a4 4 0 0 0 8 0',
      lit(pen, '#ffc21f', 18, 1.6),
    );
  if (item !== 'fizz') return;
  shape(pen, 'M-4-19H4V-11Q11-6 11 0V18H-11V0Q-11-6-4-11z', lit(pen, '#ff8fc0', 20, 1.6));
  for (const spot of pointsIn('-4,10 4,4 -2,-2')) disc(pen, spot, 2.4, '#ffffff');
}

export function drawMoon(pen: Pen, radius: number): void {
  placed(pen, { scale: radius / 100 }, () => {
    glow(pen, ORIGIN, 190, '#fff6c9', 0.5);
    disc(pen, ORIGIN, 100, linear(pen, xy(-60, -80), xy(60, 90), ['#fffbe0', '#f5d98a']));
    for (const [index, spot] of pointsIn('52,-48 66,30 -8,-70 24,70').entries())
      disc(pen, spot, 17 - 3 * index, '#e5c47080');
    shape(pen, 'M-62-10q12 14 26 0M-8-10q12 14 26 0M-44 30q22 22 46 0', {
      stroke: '#a87a3a',
      width: 6,
    });
    for (const x of [-66, 26]) oval(pen, xy(x, 18), 13, 8, '#ffa8a070');
  });
}
