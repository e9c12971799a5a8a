import {
  box,
  centreOf,
  type Cover,
  drawPoster,
  placed,
  radial,
  shadow,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { drawCue } from '../kits/billiards/view/table-art';
import { drawSnookerBall } from './view/art';

/** Far to near: each ball's number, place and radius. */
const BALLS = [
  [7, -90, -70, 34],
  [7, -20, -76, 34],
  [7, 50, -70, 34],
  [7, -58, -32, 39],
  [7, 20, -34, 39],
  [7, -20, 10, 45],
  [4, -215, -20, 48],
  [1, 205, -60, 42],
  [5, 190, 60, 66],
  [6, 50, 125, 86],
  [0, -140, 120, 70],
] as const;

export const cover: Cover = (pen, size) => {
  const area = wholeOf(size);
  box(pen, area, 0, radial(pen, centreOf(area), size.width * 0.8, ['#35c465', '#0a4423']));
  drawPoster(pen, size, {
    title: [
      ['VELVET', '#ffffff'],
      ['SNOOKER', '#ffd23f'],
    ],
    edge: '#4a0f22',
    halo: '#a8ffb8',
    subject() {
      for (const [number, x, y, radius] of BALLS) {
        shadow(pen, xy(x + radius * 0.3, y + radius * 0.7), radius * 1.2, radius * 0.6, 0.5);
        drawSnookerBall(pen, number, xy(x, y), radius);
      }
      placed(pen, { x: -205, y: 140, angle: -0.3, scale: 12 }, () => drawCue(pen));
    },
  });
};
