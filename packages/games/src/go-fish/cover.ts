import { at } from '@playloft/engine/rules';
import { type Cover, drawPoster, placed } from '@playloft/engine/stage';
import { paintCoverGround } from '../kits/cardroom/view/venue';
import { CAST } from './view/cast';
import { drawPictureCard, stackOf } from './view/creatures';
import { ROOM } from './view/room';

export const cover: Cover = (pen, size) => {
  paintCoverGround(pen, size, at(ROOM.venues, 1), '#0a9bd6');
  drawPoster(pen, size, {
    title: [['GO FISH', '#ffe04a']],
    edge: '#07306b',
    halo: '#d9fbff',
    subject() {
      placed(pen, { y: -90, scale: 4 }, () => CAST.otter.draw(pen, 'happy'));
      [0, 3, 1].forEach((creature, index) => {
        const side = at([-1, 1, 0], index);
        placed(pen, { x: side * 165, y: side ? 90 : 115, angle: side * 0.28, scale: 1.5 }, () =>
          drawPictureCard(pen, stackOf(creature, index + 1)),
        );
      });
    },
  });
};
