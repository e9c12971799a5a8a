/** The hero firing on a warden and its crawlers. */
import {
  type Cover,
  drawPoster,
  ORIGIN,
  placed,
  rectAround,
  shadow,
  star,
} from '@playloft/engine/stage';
import { drawHero, drawRobot, PALETTE } from './view/figures';
import { drawDeck } from './view/floor';

const FOES = [
  ['warden', 150, -45, 5.2, 2.7],
  ['crawler', 195, 140, 2.3, 3.3],
  ['gunner', -170, -105, 2.1, 1.3],
] as const;

export const cover: Cover = (pen, size) => {
  placed(pen, { x: size.width / 2, y: 300, angle: -0.2, scale: 2 }, () =>
    drawDeck(pen, rectAround(ORIGIN, 754), 13, '#b3262e'),
  );
  drawPoster(pen, size, {
    title: [
      ['TOP DOWN', '#ffffff'],
      ['TRIGGER', PALETTE.plasma],
    ],
    edge: '#1b1040',
    halo: '#ffb02e',
    subject() {
      pen.scale(0.92, 0.92);
      for (const [kind, x, y, scale, angle] of FOES) {
        shadow(pen, { x: x + 10, y: y + 14 }, 28 * scale, 28 * scale, 0.5);
        placed(pen, { x, y, scale, angle }, () => drawRobot(pen, kind, 1));
      }
      star(
        pen,
        { x: 70, y: 15 },
        62,
        { fill: '#fff8d0', stroke: '#ffb02e', width: 7 },
        { points: 8, waist: 0.5 },
      );
      shadow(pen, { x: -140, y: 120 }, 110, 110, 0.5);
      placed(pen, { x: -150, y: 100, angle: -0.45, scale: 5.2 }, () => drawHero(pen, 1, 1));
    },
  });
};
