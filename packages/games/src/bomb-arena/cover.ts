import {
  type Cover,
  drawPoster,
  ORIGIN,
  placed,
  rays,
  star,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { drawCave, drawTile } from './view/mine-art';
import { drawBomb, drawMole } from './view/mole-art';

const SEAM = { floor: '#a8c4f0', rock: '#5a78d8', pillar: '#3040a0', crystal: '#6ff0ff' };
const BLAST = [
  ['#ff5a1f', 270],
  ['#ffb82e', 215],
  ['#fff3b8', 150],
] as const;

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 2 }, () => drawCave(pen, wholeOf(size), SEAM));
  drawPoster(pen, size, {
    title: [
      ['BOOM', '#ffd52e'],
      ['BURROW', '#ffffff'],
    ],
    edge: '#16184a',
    halo: '#3a6aff',
    subject() {
      rays(pen, ORIGIN, 560, '#6ff0ff90');
      for (const [color, radius] of BLAST)
        star(pen, xy(0, 30), radius, color, { points: 13, waist: 0.7 });
      for (const [x, y, angle] of [
        [-240, 160, 0.5],
        [245, 170, -0.4],
        [-130, -120, 2],
      ] as const)
        placed(pen, { x, y, angle, scale: 1.9 }, () => drawTile(pen, 'rock', SEAM));
      placed(pen, { x: -205, y: -10, scale: 2.9, angle: -0.6 }, () =>
        drawMole(pen, 'digby', { gaze: ORIGIN, hasHat: false, isSinged: true }),
      );
      placed(pen, { x: 210, y: -65, scale: 2.6, angle: 0.5 }, () =>
        drawMole(pen, 'ruby', { gaze: xy(-1, 0), hasHat: false }),
      );
      placed(pen, { x: -20, y: 65, scale: 6.2, angle: -0.08 }, () =>
        drawMole(pen, 'cobalt', { gaze: xy(0.4, 0), hasHat: false }),
      );
      placed(pen, { x: 150, y: 110, scale: 4.3 }, () => drawBomb(pen, '#ffc933'));
    },
  });
};
