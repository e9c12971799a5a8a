import { at } from '@playloft/engine/rules';
import { type Cover, drawPoster, placed } from '@playloft/engine/stage';
import { paintCoverGround } from '../kits/cardroom/view/venue';
import { cardsOf } from '../kits/cards/deck';
import { drawFace } from '../kits/cards/view/faces';
import { CAST } from './view/cast';
import { ROOM } from './view/room';

export const cover: Cover = (pen, size) => {
  paintCoverGround(pen, size, at(ROOM.venues, 1), '#c2410c');
  drawPoster(pen, size, {
    title: [
      ['CALL', '#fffaf0'],
      ['BREAK', '#ffd23f'],
    ],
    edge: '#4a1006',
    halo: '#ffc14d',
    subject() {
      placed(pen, { x: -130, y: -20, angle: -0.08, scale: 3.7 }, () =>
        CAST.hari.draw(pen, 'happy'),
      );
      cardsOf('KH AH AS').forEach((card, index) =>
        placed(
          pen,
          {
            x: 50 + 55 * index,
            y: 130 - 62 * index,
            angle: 0.25 * index - 0.3,
            scale: 1.3 + 0.3 * index,
          },
          () => drawFace(pen, card),
        ),
      );
    },
  });
};
