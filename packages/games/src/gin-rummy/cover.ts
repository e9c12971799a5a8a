import { at } from '@playloft/engine/rules';
import { type Cover, drawPoster, placed } from '@playloft/engine/stage';
import { paintCoverGround } from '../kits/cardroom/view/venue';
import { cardsOf } from '../kits/cards/deck';
import { drawFan } from '../kits/cards/view/faces';
import { CAST } from './view/cast';
import { drawLemon, ROOM } from './view/room';

export const cover: Cover = (pen, size) => {
  paintCoverGround(pen, size, at(ROOM.venues, 0), '#0bb0c9');
  drawPoster(pen, size, {
    title: [
      ['GIN', '#ffdf33'],
      ['RUMMY', '#ffffff'],
    ],
    edge: '#06394a',
    halo: '#d9fbff',
    subject() {
      placed(pen, { x: 140, y: -30, angle: 0.08, scale: 3.6 }, () =>
        CAST.margot.draw(pen, 'happy'),
      );
      placed(pen, { x: -90, y: 80, angle: -0.15, scale: 1.6 }, () =>
        drawFan(pen, cardsOf('7H 8H 9H TH'), 0.25),
      );
      placed(pen, { x: -215, y: -110, angle: 0.5, scale: 4.4 }, () => drawLemon(pen));
    },
  });
};
