import {
  box,
  type Cover,
  downward,
  drawPoster,
  placed,
  rays,
  scatter,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { drawFind } from './view/finds';
import { drawMole } from './view/moles';
import { PALETTE } from './view/palette';
import { drawCart, drawNugget } from './view/props';

const GEMS = ['#ffd23f', '#4be0c0', '#ff4060', '#dc9bff'];

export const cover: Cover = (pen, size) => {
  const whole = wholeOf(size);
  box(pen, whole, 0, downward(pen, whole, ['#4a2418', '#a8501f', '#e08a2e']));
  rays(pen, xy(size.width > size.height ? size.width * 0.73 : 300, 380), 700, '#ffc95e');
  scatter(whole, size.width / 40).forEach((spot, index) => {
    drawNugget(pen, spot, 13 + (index % 3) * 6, GEMS[index % GEMS.length] ?? PALETTE.gold);
  });
  drawPoster(pen, size, {
    title: [
      ['MOLEHILL', PALETTE.cream],
      ['MINE', PALETTE.gold],
    ],
    edge: PALETTE.ink,
    halo: '#ffe9a0',
    subject() {
      placed(pen, { x: 185, y: -62, scale: 1.2, angle: 0.25 }, () => drawFind(pen, 9));
      placed(pen, { x: 165, y: 188, scale: 4.2, angle: -0.05 }, () =>
        drawCart(pen, 1, PALETTE.gold, 2),
      );
      placed(pen, { x: -75, y: 184, scale: 6.2 }, () =>
        drawMole(pen, { deed: 'walk', beat: 1.1, who: 0 }),
      );
    },
  });
};
