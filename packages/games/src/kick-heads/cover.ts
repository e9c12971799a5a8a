/** Two big heads going for one ball. */
import { at } from '@playloft/engine/rules';
import {
  box,
  type Cover,
  downward,
  drawPoster,
  placed,
  rect,
  star,
  wholeOf,
} from '@playloft/engine/stage';
import { drawFootball } from '../kits/football/view/ball';
import { drawStadium } from './view/ground';
import { drawPlayer, HERO, RIVALS } from './view/players';

export const cover: Cover = (pen, size) => {
  placed(pen, { x: size.width / 2, y: 540, scale: 1.5 }, () =>
    drawStadium(pen, rect(-400, -360, 800, 400)),
  );
  box(pen, wholeOf(size), 0, downward(pen, wholeOf(size), ['#2456d6e0', '#2456d690', '#2456d600']));
  drawPoster(pen, size, {
    title: [
      ['KICK', '#ffffff'],
      ['HEADS', '#ffd23f'],
    ],
    edge: '#101650',
    halo: '#8fe0ff',
    subject() {
      pen.scale(0.93, 0.93);
      const pose = { gaze: { x: 0.9, y: 0.4 }, stride: 0.8, headScale: 1.1, boots: '#38324d' };
      placed(pen, { x: 150, y: 160, scale: { x: -3.5, y: 3.5 }, angle: 0.08 }, () =>
        drawPlayer(pen, at(RIVALS.silver, 2), { ...pose, mood: 'glum', kick: 0 }),
      );
      placed(pen, { x: -110, y: 160, scale: 3.8, angle: -0.06 }, () =>
        drawPlayer(pen, HERO, { ...pose, mood: 'joyful', kick: 0.8 }),
      );
      star(pen, { x: 42, y: 88 }, 82, '#fff3b0', { points: 9, waist: 0.65 });
      drawFootball(pen, { x: 46, y: 86 }, 50, 0.4);
    },
  });
};
