import { range, type Vec } from '@playloft/engine/rules';
import { type Cover, drawPoster, inset, placed, wholeOf, xy } from '@playloft/engine/stage';
import { COLORS, drawFirefly } from './view/fireflies';
import { drawWater } from './view/pond-art';
import { drawTrail } from './view/scene';

/** A looping flight that ends at `end`, coming from the left or, with `side` -1, from the right. */
function loopTo(end: Vec, side: number, swing: number): Vec[] {
  return range(520).map((step) => {
    const turn = (step - 519) / 48;
    return xy(
      end.x + side * (turn * 30 + swing * Math.sin(turn)),
      end.y + swing * (Math.cos(turn) - 1) * -0.9 - turn * 4,
    );
  });
}

export const cover: Cover = (pen, size) => {
  drawWater(pen, inset(wholeOf(size), -20), ['#1d5fb0', '#120f45']);
  drawPoster(pen, size, {
    title: [
      ['FIREFLY', '#ffe14d'],
      ['TRAILS', '#ffffff'],
    ],
    edge: '#1a1250',
    halo: '#2fb8d9',
    subject() {
      drawTrail(pen, loopTo(xy(215, 110), -1, 50), COLORS.rosa, 13);
      drawTrail(pen, loopTo(xy(-200, -80), 1, 44), COLORS.dew, 13);
      drawTrail(pen, loopTo(xy(-50, 50), 1, 66), COLORS.flick, 19);
      placed(pen, { x: 200, y: 90, scale: 2.6, angle: -0.9 }, () => drawFirefly(pen, 'rosa', 0.8));
      placed(pen, { x: -185, y: -95, scale: 2.3, angle: 0.9 }, () => drawFirefly(pen, 'dew', 0));
      placed(pen, { x: 15, y: 15, scale: 6, angle: 0.6 }, () => drawFirefly(pen, 'flick', 0.2));
    },
  });
};
