import { at } from '@playloft/engine/rules';
import {
  type Cover,
  drawPoster,
  drawSlab,
  ORIGIN,
  placed,
  rect,
  rectAround,
  text,
  xy,
} from '@playloft/engine/stage';
import { INK } from '../kits/arcade/view/toon';
import { drawAcacia, drawOstrich, drawPlain, plumesOf } from './view/savannah';

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 2 }, () => {
    drawPlain(pen, rect(0, 0, size.width / 2, 300), 210);
    for (const x of [30, 270, 540]) placed(pen, { x, y: 212 }, () => drawAcacia(pen));
  });
  drawPoster(pen, size, {
    title: [
      ['OSTRICH', '#ffffff'],
      ['TYPING DERBY', '#ffe14d'],
    ],
    edge: '#5a1f3a',
    halo: '#fff6c8',
    subject() {
      placed(pen, { x: -170, y: 90, scale: 1.7 }, () =>
        drawOstrich(pen, '#1f9c94', { stride: 4.4, effort: 1 }),
      );
      'TYPE'.split('').forEach((letter, place) =>
        placed(
          pen,
          {
            x: -165 + 110 * place,
            y: 150 + 8 * (place % 2),
            angle: 0.1 * Math.sin(2 * place + 1),
            scale: 2.3,
          },
          () => {
            drawSlab(
              pen,
              rectAround(ORIGIN, 42, 36),
              at(['#ffc4d6', '#bfeea8', '#aee0ff', '#d6c4ff'], place),
            );
            text(pen, letter, xy(0, -1), { size: 24, weight: 700, color: INK });
          },
        ),
      );
      placed(pen, { x: 50, y: 120, scale: 2.7 }, () =>
        drawOstrich(pen, plumesOf('plum'), { stride: 1.3, effort: 1, isOwn: true }),
      );
    },
  });
};
