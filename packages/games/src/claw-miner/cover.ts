import { type Cover, drawPoster, line, placed, rect, xy } from '@playloft/engine/stage';
import { drawDesert } from './view/desert';
import { drawClaw, drawDigger } from './view/digger';
import { FINDS } from './view/finds';

export const cover: Cover = (pen, size) => {
  placed(pen, { x: size.width / 2, y: 400, scale: 3.4 }, () =>
    drawDesert(pen, rect(-185, -120, 370, 190), 1),
  );
  drawPoster(pen, size, {
    title: [
      ['ARMADILLO', '#ffffff'],
      ['DIG', '#ffd23f'],
    ],
    edge: '#4a1e10',
    halo: '#fff0b8',
    subject() {
      line(pen, [xy(-50, -10), xy(120, -10)], '#6b4222', 9);
      placed(pen, { x: -145, y: 110, scale: 3.9 }, () =>
        drawDigger(pen, 'sandy', xy(24, -30), false),
      );
      placed(pen, { x: 165, y: 95, scale: 5 }, () => FINDS.boulder(pen));
      placed(pen, { x: 135, y: 20, scale: 3.6, angle: -0.45 }, () => drawClaw(pen, 0.35));
      placed(pen, { x: 215, y: -105, scale: 2, angle: 0.3 }, () => FINDS.gem(pen));
      placed(pen, { x: -10, y: 160, scale: 2.2 }, () => FINDS.skull(pen));
    },
  });
};
