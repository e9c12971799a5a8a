import { createRng } from '@playloft/engine/rules';
import { type Cover, disc, drawPoster, placed, xy } from '@playloft/engine/stage';
import { drawCurio } from '../kits/curios/view/art';
import { sceneFor } from './scene';
import { drawHouse } from './view/house';
import { drawMagnifier, drawMagpie } from './view/lists';

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: size.width / 480 }, () =>
    drawHouse(pen, { level: 8, ...sceneFor(18, createRng(2)) }),
  );
  drawPoster(pen, size, {
    title: [
      ['MAGPIE’S', '#ffffff'],
      ['MUDDLE', '#ffd23f'],
    ],
    edge: '#241450',
    halo: '#fff0c0',
    subject() {
      placed(pen, { x: -120, y: 75, scale: 4.2 }, () => drawMagpie(pen));
      disc(pen, xy(135, 40), 100, '#fff6e3');
      placed(pen, { x: 135, y: 32, scale: 3.3 }, () => drawCurio(pen, 'crown'));
      placed(pen, { x: 135, y: 40, scale: 3.9 }, () => drawMagnifier(pen, 'brass'));
    },
  });
};
