import { at } from '@playloft/engine/rules';
import { box, type Cover, divide, drawPoster, placed, rect } from '@playloft/engine/stage';
import { sampleSprite } from './sprite';
import { drawPixels, ICONS } from './view/pixels';

export const cover: Cover = (pen, size) => {
  const { frames } = sampleSprite();
  divide(rect(0, 0, 1200, 600), 24, 12, 0).forEach((square, cell) =>
    box(pen, square, 0, (cell + Math.floor(cell / 24)) % 2 ? '#3a6fe0' : '#4a82ee'),
  );
  drawPoster(pen, size, {
    title: [
      ['PIXEL FOX', '#ffb03a'],
      ['STUDIO', '#ffffff'],
    ],
    edge: '#1a1a58',
    halo: '#bfe8ff',
    subject() {
      placed(pen, { x: -275, y: -50, scale: 2.2, opacity: 0.4 }, () =>
        drawPixels(pen, at(at(frames, 2), 1)),
      );
      placed(pen, { x: -150, y: -175, scale: 3.68 }, () => drawPixels(pen, at(at(frames, 0), 1)));
      placed(pen, { x: 220, y: -60, scale: 3 }, () => ICONS.pencil(pen));
    },
  });
};
