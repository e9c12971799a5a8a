import { range } from '@playloft/engine/rules';
import { box, type Cover, drawPoster, line, placed, wholeOf, xy } from '@playloft/engine/stage';
import { sprinkle } from '../kits/arcade/view/scenery';
import { drawCanopy, drawCrop } from './view/crops';
import { drawDriving } from './view/farmers';

const RING = range(50).map((step) =>
  xy(Math.cos(0.6 - step * 0.115) * 215, 40 + Math.sin(0.6 - step * 0.115) * 140),
);

export const cover: Cover = (pen, size) => {
  box(pen, wholeOf(size), 0, '#5cb83f');
  for (const stripe of range(7))
    line(pen, [xy(stripe * 220 - 100, 640), xy(stripe * 220 + 100, -40)], '#6cc74a', 110);
  sprinkle(wholeOf(size), 9, (spot, roll) =>
    placed(pen, { x: spot.x, y: roll > 0.5 ? 0 : 610, scale: 2.6 }, () =>
      drawCanopy(pen, '#23804a'),
    ),
  );
  drawPoster(pen, size, {
    title: [
      ['CROP', '#ffe14d'],
      ['CIRCLES', '#ffffff'],
    ],
    edge: '#1c4020',
    halo: '#f2ffb8',
    subject() {
      for (const [color, width] of [
        ['#a8741a', 62],
        ['#ffc62e', 54],
        ['#7a4a26', 32],
      ] as const)
        line(pen, RING, color, width);
      for (const [x, y] of [
        [-70, -60],
        [30, -65],
        [125, -35],
        [-140, 5],
        [-45, 10],
        [-110, 85],
        [150, 40],
      ] as const)
        placed(pen, { x, y, scale: 3.8 }, () => drawCrop(pen, 'hen', 'ripe'));
      placed(pen, { x: -230, y: -95, scale: 2.3 }, () => drawDriving(pen, 'pig', 0.8));
      placed(pen, { x: 60, y: 90, scale: 5.6 }, () => drawDriving(pen, 'hen', -0.15));
    },
  });
};
