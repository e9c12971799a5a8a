import { at } from '@playloft/engine/rules';
import { type Cover, drawPoster, placed } from '@playloft/engine/stage';
import { paintCoverGround } from '../kits/cardroom/view/venue';
import { cardsOf } from '../kits/cards/deck';
import { drawFan } from '../kits/cards/view/faces';
import { CAST } from './view/cast';
import { drawChips } from './view/cloth';
import { ROOM } from './view/room';

export const cover: Cover = (pen, size) => {
  paintCoverGround(pen, size, at(ROOM.venues, 0), '#b8402f');
  drawPoster(pen, size, {
    title: [
      ['HIGH NOON', '#fff3dc'],
      ['HOLD’EM', '#ffc933'],
    ],
    edge: '#3a1208',
    halo: '#ffd98a',
    subject() {
      placed(pen, { x: -90, y: -10, scale: 3.9 }, () => CAST.buck.draw(pen, 'thinking'));
      placed(pen, { x: 150, y: 30, angle: 0.18, scale: 1.55 }, () =>
        drawFan(pen, cardsOf('AH AS'), 0.3),
      );
      placed(pen, { x: 200, y: 190, scale: 4.2 }, () => drawChips(pen, 3995));
    },
  });
};
