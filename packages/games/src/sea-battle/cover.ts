import { type Cover, drawPoster, placed, shape, sphere, wholeOf, xy } from '@playloft/engine/stage';
import { drawFire, drawFoam, drawOcean, drawShip, drawSight } from './view/art';

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 2 }, () =>
    drawOcean(pen, wholeOf(size), [xy(10, 290), xy(size.width / 2, 40)]),
  );
  drawPoster(pen, size, {
    title: [
      ['SEA', '#ffffff'],
      ['BATTLE', '#ffd23f'],
    ],
    edge: '#06284f',
    halo: '#46f0e0',
    subject() {
      placed(pen, { x: 200, y: -110, angle: 2.85, scale: 2.5 }, () => drawShip(pen, 3, 1));
      placed(pen, { x: -200, y: 150, angle: -0.22, scale: 3.4 }, () => drawShip(pen, 4, 0));
      placed(pen, { x: -150, y: -50, scale: 3 }, () => drawFoam(pen));
      placed(pen, { x: 95, y: -95, scale: 3.8 }, () => drawFire(pen, 0));
      placed(pen, { x: 95, y: -85, scale: 4.6, opacity: 0.9 }, () => drawSight(pen, '#ffe14d'));
      shape(pen, 'M-95 65Q-90 0-45-35', { stroke: '#ffffffc0', width: 12, dash: [1, 22] });
      sphere(pen, xy(-30, -48), 22, '#3a3d52');
    },
  });
};
