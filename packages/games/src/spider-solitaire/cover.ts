import { range, TAU, type Vec, vec } from '@playloft/engine/rules';
import {
  type Cover,
  disc,
  drawPoster,
  fade,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  polygon,
  shape,
  sphere,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { cardsOf } from '../kits/cards/deck';
import { drawFan } from '../kits/cards/view/faces';
import { drawFelt } from '../kits/cards/view/felt';
import { PALETTE } from './view';

const INK = '#1b0f3d';
const LEGS = 'M20-8Q48-44 70-14M24 0Q60-20 80 14M24 10Q58 6 70 44M18 18Q44 28 48 62';

function drawWeb(pen: Pen): void {
  const knot = (spoke: number, radius: number): Vec => vec.fromAngle((spoke * TAU) / 12, radius);
  const silk = fade('#ffffff', 0.35);
  for (const spoke of range(12)) line(pen, [ORIGIN, knot(spoke, 480)], silk, 3);
  for (const ring of range(6))
    polygon(
      pen,
      range(12).map((spoke) => knot(spoke, 80 + ring * 66)),
      { stroke: silk, width: 3 },
    );
}

function drawSpider(pen: Pen): void {
  for (const side of [-1, 1]) {
    placed(pen, { scale: xy(side, 1) }, () => {
      shape(pen, LEGS, { stroke: INK, width: 11 });
      shape(pen, LEGS, { stroke: '#ff8a2a', width: 6 });
    });
  }
  disc(pen, ORIGIN, 40, INK);
  sphere(pen, ORIGIN, 37, '#ff8a2a');
  for (const side of [-1, 1]) {
    oval(pen, xy(side * 14, -2), 12, 14, { fill: '#ffffff', stroke: INK, width: 2 });
    disc(pen, xy(side * 12, 0), 6.5, INK);
    disc(pen, xy(side * 12 - 2, -3), 2.2, '#ffffff');
  }
  shape(pen, 'M-10 19Q0 28 10 19', { stroke: INK, width: 3 });
}

export const cover: Cover = (pen, size) => {
  drawFelt(pen, wholeOf(size), PALETTE.felt);
  drawPoster(pen, size, {
    title: [
      ['SPIDER', '#ffb02e'],
      ['SOLITAIRE', '#ffffff'],
    ],
    edge: INK,
    halo: '#c9a2ff',
    subject() {
      drawWeb(pen);
      placed(pen, { y: -35, scale: 1.65 }, () => drawFan(pen, cardsOf('KS QS JS TS 9S')));
      placed(pen, { y: 95, scale: 1.7, angle: 0.08 }, () => drawSpider(pen));
    },
  });
};
