/** The runner, hurdling a sliding tackle. */
import { range } from '@playloft/engine/rules';
import { type Cover, drawPoster, line, placed, rect, shadow, xy } from '@playloft/engine/stage';
import { drawFootball } from '../kits/football/view/ball';
import { drawFootballer, POSES, STRIPS } from './view/figures';
import { drawStadium } from './view/ground';

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 1.8 }, () => drawStadium(pen, rect(0, 0, size.width / 1.8, 340), 265));
  drawPoster(pen, size, {
    title: [
      ['SOCCER', '#ffffff'],
      ['SPRINT', '#ffd21f'],
    ],
    edge: '#12307a',
    halo: '#ffffff',
    subject() {
      for (const streak of range(4))
        line(
          pen,
          [xy(-250 + 20 * streak, -90 + 42 * streak), xy(-130, -90 + 42 * streak)],
          '#ffffffd0',
          9,
        );
      shadow(pen, xy(0, 185), 190, 20);
      placed(pen, { x: 90, y: 178, angle: -1.35, scale: 2.1 }, () =>
        drawFootballer(pen, STRIPS.slider, POSES.sliding),
      );
      placed(pen, { x: -40, y: 110, angle: 0.22, scale: 2.8 }, () =>
        drawFootballer(pen, STRIPS.runner, { ...POSES.leaping, face: 'glad' }),
      );
      drawFootball(pen, xy(165, 60), 54, 0.4);
    },
  });
};
