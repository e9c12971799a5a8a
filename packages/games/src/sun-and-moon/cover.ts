import {
  centreOf,
  type Cover,
  divide,
  drawPoster,
  drawSlab,
  placed,
  rect,
  rectAround,
  xy,
} from '@playloft/engine/stage';
import { drawMoonFace, drawSunFace } from './view/bodies';
import { drawHeavens, drawSign } from './view/sky';

const SKY = 'ssmmmsmssmsm';

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 1.5 }, () => drawHeavens(pen, rect(0, 0, size.width / 1.5, 400), 'spring'));
  drawPoster(pen, size, {
    title: [['EQUINOX', '#ffffff']],
    edge: '#241c5e',
    halo: '#ffe0f0',
    subject() {
      const panes = divide(rectAround(xy(0, -5), 500, 370), 4, 3, 10);
      placed(pen, { angle: -0.06 }, () =>
        panes.forEach((pane, cell) => {
          const isSun = SKY[cell] === 's';
          drawSlab(pen, pane, isSun ? '#fff3d0' : '#3a3490', 18);
          placed(pen, { ...centreOf(pane), scale: 2.3 }, () =>
            (isSun ? drawSunFace : drawMoonFace)(pen, 'spring'),
          );
        }),
      );
      placed(pen, { x: -128, y: -124, scale: 2.6 }, () => drawSign(pen, true));
    },
  });
};
