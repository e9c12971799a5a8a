import { type Cover, drawPoster, placed, rect } from '@playloft/engine/stage';
import { drawMoonFace, drawSunFace } from './view/bodies';
import { drawHeavens, drawSign } from './view/sky';

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 1.5 }, () => drawHeavens(pen, rect(0, 0, size.width / 1.5, 400), 'spring'));
  drawPoster(pen, size, {
    title: [['EQUINOX', '#ffffff']],
    edge: '#241c5e',
    halo: '#ffe0f0',
    subject() {
      placed(pen, { x: -125, y: -30, scale: 6.4, angle: -0.1 }, () => drawSunFace(pen, 'spring'));
      placed(pen, { x: 160, y: 10, scale: 6.6, angle: 0.1 }, () => drawMoonFace(pen, 'spring'));
      placed(pen, { x: 20, y: 110, scale: 4.5 }, () => drawSign(pen, true));
    },
  });
};
