/** A pin half pulled, and balls pouring into the cup. */
import { range } from '@playloft/engine/rules';
import { type Cover, drawPoster, ORIGIN, placed, rays, wholeOf, xy } from '@playloft/engine/stage';
import { BALL_COLORS, drawBall, drawCup, drawPin, drawWallpaper } from './view/art';

const POUR = [
  [-52, -42],
  [-36, -44],
  [-20, -40],
  [-44, -56],
  [-28, -58],
  [-4, -34],
  [-12, -52],
  [8, -22],
  [4, -46],
  [19, -8],
  [24, -28],
] as const;

export const cover: Cover = (pen, size) => {
  drawWallpaper(pen, wholeOf(size));
  drawPoster(pen, size, {
    title: [
      ['BALL', '#ffd23f'],
      ['COLLECTOR', '#ffffff'],
    ],
    edge: '#35207a',
    halo: '#ffffff',
    subject() {
      rays(pen, ORIGIN, 480, '#ffffff90');
      pen.scale(2.45, 2.45);
      const heap = range(17).map(
        (place) =>
          [
            -10 + 15 * (place % 6) + 7 * (Math.floor(place / 6) % 2) - 6,
            66 - 12 * Math.floor(place / 6),
          ] as const,
      );
      [...POUR, ...heap].forEach(([x, y], index) =>
        placed(pen, { x, y }, () => drawBall(pen, 'coloured', (index * 3) % BALL_COLORS.length)),
      );

      drawPin(pen, { from: xy(-108, -36), to: xy(-10, -27) });
      placed(pen, { x: 24, y: 0 }, () => drawCup(pen, 'glad'));
      placed(pen, { x: -78, y: 48, scale: 1.5, angle: -0.2 }, () => drawBall(pen, 'bomb', 0));
    },
  });
};
