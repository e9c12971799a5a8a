import { type Cover, disc, drawPoster, placed, xy } from '@playloft/engine/stage';
import { drawLimb, outlined } from '../kits/arcade/view/toon';
import { STILL } from '../kits/sports/view/crowd';
import { drawChameleon } from './view/chameleon';
import { drawFruit, drawWasp } from './view/creatures';
import { drawCanopy, drawForest } from './view/jungle';

export const cover: Cover = (pen, size) => {
  const easel = { ...STILL, size: { ...size, portrait: false, touch: false, unit: 1 } };
  drawForest(easel, pen, 1, 545, 40);
  drawCanopy(easel, pen, 1, 0);
  drawPoster(pen, size, {
    title: [
      ['TONGUE', '#ffb3cd'],
      ['SWING', '#ffffff'],
    ],
    edge: '#0c4038',
    halo: '#fffbd0',
    subject() {
      placed(pen, { x: 205, y: -115, scale: 2.3 }, () => drawFruit(pen, { kind: 'plain', hue: 0 }));
      drawLimb(pen, [xy(50, -22), xy(178, -96)], '#ff8fb3', 20);
      disc(pen, xy(178, -96), 22, outlined('#ff8fb3', 4));
      placed(pen, { x: -75, y: 35, angle: -0.48, scale: 3.7 }, () =>
        drawChameleon(pen, 'lima', 0, true),
      );
      placed(pen, { x: 185, y: 105, scale: 1.9 }, () => drawWasp(pen, 0, true, 0));
    },
  });
};
