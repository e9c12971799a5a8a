import { type Cover, drawPoster, placed, rect, xy } from '@playloft/engine/stage';
import { drawFestival, drawFigureLit, drawMaple, drawScreen } from './view/festival';

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 1.6 }, () => drawFestival(pen, rect(0, 0, size.width / 1.6, 375)));
  drawPoster(pen, size, {
    title: [
      ['LANTERN', '#ffd36a'],
      ['TANGRAM', '#ffffff'],
    ],
    edge: '#4a1030',
    halo: '#ffb84a',
    subject() {
      drawScreen(pen, rect(-90, -170, 350, 350));
      placed(pen, { x: 85, y: 5, scale: 0.72 }, () => drawFigureLit(pen, 10, 'festival'));
      placed(pen, { x: -165, y: 190, scale: xy(-2.1, 2.1) }, () => drawMaple(pen, 0, false));
    },
  });
};
