import { at } from '@playloft/engine/rules';
import { type Cover, drawPoster, placed } from '@playloft/engine/stage';
import { drawPieces } from '../kits/cardroom/view/portrait';
import { paintCoverGround } from '../kits/cardroom/view/venue';
import { cardsOf } from '../kits/cards/deck';
import { drawFan } from '../kits/cards/view/faces';
import { CAST, FOOLS_CAP } from './view/cast';
import { ROOM } from './view/room';

export const cover: Cover = (pen, size) => {
  paintCoverGround(pen, size, at(ROOM.venues, 2), '#0b3d4a');
  drawPoster(pen, size, {
    title: [['DURAK', '#ffd23f']],
    edge: '#4a0b0b',
    halo: '#8fffd9',
    subject() {
      placed(pen, { x: -150, y: -20, angle: -0.1, scale: 3.4 }, () =>
        CAST.babushka.draw(pen, 'happy'),
      );
      placed(pen, { x: 130, y: -20, angle: 0.1, scale: 3.3 }, () => {
        CAST.boris.draw(pen, 'shocked');
        drawPieces(pen, FOOLS_CAP);
      });
      placed(pen, { x: 90, y: 160, scale: 1.1 }, () =>
        drawFan(pen, cardsOf('6C 6D 7S 7H 8C 6H'), 0.24),
      );
    },
  });
};
