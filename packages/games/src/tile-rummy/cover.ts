import { type Cover, drawPoster, placed, wholeOf } from '@playloft/engine/stage';
import { kindFor, TILES } from './sets';
import { drawFans, drawTile } from './view/salon';

const SHOWN = [kindFor(0, 7), kindFor(1, 7), TILES - 1];

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 2.5 }, () =>
    drawFans(pen, wholeOf({ width: size.width / 2.5, height: size.height / 2.5 }), '#50288f', 0.35),
  );
  drawPoster(pen, size, {
    title:
      size.width > size.height
        ? [
            ['TILE', '#ffffff'],
            ['RUMMY', '#ffd23f'],
          ]
        : [['TILE RUMMY', '#ffd23f']],
    edge: '#1c1038',
    halo: '#d9a8ff',
    subject: () =>
      SHOWN.forEach((tile, index) =>
        placed(
          pen,
          {
            x: 150 * (index - 1),
            y: 34 * Math.abs(index - 1),
            angle: 0.24 * (index - 1),
            scale: 4.6,
          },
          () => drawTile(pen, tile),
        ),
      ),
  });
};
