import {
  type Cover,
  drawPoster,
  glow,
  line,
  ORIGIN,
  placed,
  rectAround,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { drawFlame, drawFloor, drawKnight, drawSlabBoard } from './view/art';

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 1.8 }, () => drawFloor(pen, wholeOf(size)));
  drawPoster(pen, size, {
    title: [
      ['NINE MEN’S', '#dbe4f0'],
      ['MORRIS', '#ffcf4d'],
    ],
    edge: '#171433',
    halo: '#ff9d3a',
    subject() {
      placed(pen, { y: 50, angle: -0.1, scale: xy(1.5, 1.15) }, () =>
        drawSlabBoard(pen, rectAround(ORIGIN, 340)),
      );
      placed(pen, { x: 195, y: -95, angle: 0.6, scale: 2.6 }, () => drawKnight(pen, 1));
      placed(pen, { x: -235, y: -110, scale: 2.4 }, () => drawFlame(pen, 0));
      line(pen, [xy(-180, 90), xy(180, 55)], '#ffc21f', 22);
      for (const place of [-1, 1, 0]) {
        const spot = xy(172 * place, 72 - 17 * place);
        glow(pen, spot, 140, '#ffe14d', 0.9);
        placed(pen, { ...spot, scale: place === 0 ? 5.4 : 3.9 }, () => drawKnight(pen, 0));
      }
    },
  });
};
