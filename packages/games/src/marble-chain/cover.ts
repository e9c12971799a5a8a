import { type Cover, drawPoster, placed, rect, xy } from '@playloft/engine/stage';
import { pointsIn, smoothed, spaced } from '../kits/arcade/curves';
import { drawArm, drawOctopus } from './view/creatures';
import { drawPearl } from './view/pearls';
import { drawSand } from './view/seabed';

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 1.8 }, () =>
    drawSand(pen, rect(0, 0, size.width / 1.8, size.height / 1.8), 6),
  );
  drawPoster(pen, size, {
    title: [
      ['PEARL', '#ffffff'],
      ['PLUCKER', '#ffd95e'],
    ],
    edge: '#0e3560',
    halo: '#e0fff4',
    subject() {
      const chain = spaced(smoothed(pointsIn('-250,-70 -250,150 0,175 250,150 262,30')), 64);
      for (const [index, spot] of chain.entries())
        placed(pen, { ...spot, scale: 1.9 }, () => drawPearl(pen, Math.floor(index / 2) % 5));
      placed(pen, { scale: 2.4 }, () =>
        drawArm(pen, smoothed(pointsIn('10,6 60,14 86,-10 84,-40'), 2), '#ff8a5c', 17),
      );
      placed(pen, { x: -10, y: -10, scale: 3.2 }, () => drawOctopus(pen, 'olly', xy(0.9, -0.4)));
      placed(pen, { x: 202, y: -115, scale: 2.4 }, () => drawPearl(pen, 1));
    },
  });
};
