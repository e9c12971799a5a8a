import { at } from '@playloft/engine/rules';
import { type Cover, drawPoster, placed, rect } from '@playloft/engine/stage';
import { paintCoverGround } from '../kits/cardroom/view/venue';
import { cardsOf } from '../kits/cards/deck';
import { drawFan } from '../kits/cards/view/faces';
import { drawPeg, paintBoard, PEG_COLORS } from './view/board';
import { CAST } from './view/cast';
import { ROOM } from './view/room';

export const cover: Cover = (pen, size) => {
  paintCoverGround(pen, size, at(ROOM.venues, 0), '#1d5c7a');
  drawPoster(pen, size, {
    title: [['CRIBBAGE', '#ffe3a3']],
    edge: '#0e2638',
    halo: '#fff3d0',
    subject() {
      placed(pen, { x: -135, y: -95, angle: -0.06, scale: 3.4 }, () =>
        CAST.skipper.draw(pen, 'happy'),
      );
      placed(pen, { x: 125, y: -30, angle: 0.12, scale: 1.35 }, () =>
        drawFan(pen, cardsOf('5C 5H JS'), 0.28),
      );
      placed(pen, { y: 140, angle: -0.07, scale: 2.3 }, () => {
        paintBoard(pen, { area: rect(-125, -26, 250, 52), target: 61, streets: 2 });
        PEG_COLORS.forEach((color, lane) =>
          placed(pen, { x: 45 - 55 * lane, y: 15 - 30 * lane, scale: 3 }, () =>
            drawPeg(pen, color),
          ),
        );
      });
    },
  });
};
