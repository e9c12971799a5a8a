import { box, type Cover, drawPoster, placed, rect, wholeOf, xy } from '@playloft/engine/stage';
import { drawBat } from './view/bat';
import { drawCave } from './view/cave';
import { drawGem, drawPearl, drawStone } from './view/stones';

const SHARDS = [
  [-200, -90, 0, -0.4],
  [-90, -130, 1, 0.2],
  [190, -120, 3, 0.5],
  [225, -10, 2, -0.3],
] as const;

export const cover: Cover = (pen, size) => {
  placed(pen, { x: size.width / 2, y: -20, scale: 3.2 }, () =>
    drawCave(pen, rect(-200, -5, 400, 470), 1),
  );
  box(pen, wholeOf(size), 0, '#6a2fe070');
  drawPoster(pen, size, {
    title: [
      ['CRYSTAL', '#7ff0ff'],
      ['BAT', '#ffffff'],
    ],
    edge: '#1d0f4d',
    halo: '#c79bff',
    subject() {
      for (const [x, y, tint, angle] of SHARDS)
        placed(pen, { x, y, angle, scale: 2.6 }, () =>
          y < -100 ? drawStone(pen, 'crystal', tint, false) : drawGem(pen, tint),
        );
      placed(pen, { y: -15, angle: -0.08, scale: 4.9 }, () =>
        drawBat(pen, 'pip', 50, 1, xy(0.5, -0.8)),
      );
      placed(pen, { x: 70, y: -85, scale: 4 }, () => drawPearl(pen, false));
    },
  });
};
