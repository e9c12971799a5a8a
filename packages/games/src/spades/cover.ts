import { at } from '@playloft/engine/rules';
import { type Cover, drawPoster, placed } from '@playloft/engine/stage';
import { paintCoverGround } from '../kits/cardroom/view/venue';
import { cardsOf } from '../kits/cards/deck';
import { drawFan } from '../kits/cards/view/faces';
import { CAST } from './view/cast';
import { ROOM } from './view/room';

export const cover: Cover = (pen, size) => {
  paintCoverGround(pen, size, at(ROOM.venues, 2), '#10124a');
  drawPoster(pen, size, {
    title: [
      ['MIDNIGHT', '#8fe6ff'],
      ['SPADES', '#ffd166'],
    ],
    edge: '#0d0b33',
    halo: '#7a8cff',
    subject() {
      placed(pen, { x: -180, y: -40, angle: -0.12, scale: 3 }, () => CAST.ray.draw(pen, 'happy'));
      placed(pen, { x: 180, y: -40, angle: 0.12, scale: 3 }, () => CAST.odessa.draw(pen, 'calm'));
      placed(pen, { y: 105, scale: 1.75 }, () => drawFan(pen, cardsOf('QS KS AS'), 0.26));
    },
  });
};
