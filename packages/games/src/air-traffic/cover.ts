import { type Cover, drawPoster, placed, shape, wholeOf } from '@playloft/engine/stage';
import { drawCraft } from './view/crafts';
import { drawIsland, drawOcean } from './view/island';

export const cover: Cover = (pen, size) => {
  drawOcean(pen, wholeOf(size), 'palm');
  drawPoster(pen, size, {
    title: [
      ['SCENIC', '#ffffff'],
      ['SKIES', '#ffe14d'],
    ],
    edge: '#0c3a66',
    halo: '#bff6ff',
    subject() {
      placed(pen, { x: -330, y: -200, scale: 1.45 }, () => drawIsland(pen, 'palm', 0));
      shape(pen, 'M-270 170Q-250 20-130 10', { stroke: '#ffffff', width: 10, dash: [2, 22] });
      placed(pen, { x: -20, y: -20, scale: 6, angle: -0.3 }, () => drawCraft(pen, 'jet'));
      placed(pen, { x: 190, y: 110, scale: 3.4, angle: -2.4 }, () => drawCraft(pen, 'prop'));
    },
  });
};
