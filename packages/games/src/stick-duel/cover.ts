import { at } from '@playloft/engine/rules';
import { type Cover, drawPoster, placed, rect, xy } from '@playloft/engine/stage';
import { brush, drawFighter, SASHES, SUMI } from './view/fighter';
import { drawScroll } from './view/scroll';
import { SWINGS } from './view/stances';

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 1.5 }, () => drawScroll(pen, rect(0, 0, size.width / 1.5, 400), 380, 13));
  drawPoster(pen, size, {
    title: [
      ['INK', '#ffffff'],
      ['DUEL', '#ff5d4a'],
    ],
    edge: SUMI,
    halo: '#fff6e0',
    subject() {
      brush(pen, [xy(-230, -150), xy(190, -190), xy(120, 130)], 60, '#1f7fe070');
      placed(pen, { x: 150, y: 190, scale: xy(-3, 3) }, () =>
        drawFighter(pen, SWINGS.sweep[0], 'spear', at(SASHES, 1), 0),
      );
      placed(pen, { x: -150, y: 150, scale: 3.2 }, () =>
        drawFighter(pen, SWINGS.dive[1], 'sword', at(SASHES, 0), 300),
      );
    },
  });
};
