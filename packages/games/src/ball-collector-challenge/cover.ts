/** A pin half pulled from a heart of glass, and balls pouring into the cup. */
import { at, range } from '@playloft/engine/rules';
import {
  box,
  type Cover,
  downward,
  drawPoster,
  ORIGIN,
  type Pen,
  placed,
  rays,
  rect,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { outlineOf } from './forms';
import { drawCup, placesInCup } from './view/cup';
import { drawGlass } from './view/glass';
import { drawBall, drawPin } from './view/pieces';
import { drawCupcake, drawLollipop } from './view/props';
import { SETTINGS } from './view/worlds';

const SHOP = at(SETTINGS, 0);
const COUNTER = rect(-1000, 172, 2000, 110);
const ROWS = [2, 3, 4, 5, 6, 7, 8];
const STREAM = [xy(-3, 54), xy(7, 62), xy(-6, 69), xy(4, 78), xy(-8, 85), xy(9, 91)];

function drawHeart(pen: Pen): void {
  const glass = { jars: [outlineOf('heart', ORIGIN, 50)], tubes: [[ORIGIN, xy(0, 38)]], pegs: [] };
  const heap = ROWS.flatMap((count, row) =>
    range(count).map((place) => xy(11.4 * (place - (count - 1) / 2), 42 - 9.8 * row)),
  );
  drawGlass(pen, glass, SHOP.inside, SHOP.rim);
  [...heap, ...STREAM].forEach((spot, id) =>
    placed(pen, spot, () => drawBall(pen, 'bright', id * 3 + (id >> 2))),
  );
  drawPin(pen, { kind: 'pin', rods: [{ from: xy(70, 46), to: xy(16, 46) }] }, 'plain');
}

export const cover: Cover = (pen, size) => {
  const whole = wholeOf(size);
  box(pen, whole, 0, downward(pen, whole, ['#a98bff', '#ffa8d8']));
  drawPoster(pen, size, {
    title: [
      ['BALL', '#ffd23f'],
      ['COLLECTOR', '#ffffff'],
    ],
    edge: '#35207a',
    halo: '#ffffff',
    subject() {
      rays(pen, ORIGIN, 480, '#ffffff90');
      box(pen, COUNTER, 0, downward(pen, COUNTER, ['#d99a6c', SHOP.ground]));
      placed(pen, { x: -175, y: 186, scale: 1 }, () => drawLollipop(pen, '#ff5d8f'));
      placed(pen, { x: 190, y: 186, scale: 1.4 }, () => drawCupcake(pen, '#fff3d6'));
      placed(pen, { x: -185, y: -90, scale: 2.8, angle: -0.3 }, () => drawBall(pen, 'bomb', 0));
      placed(pen, { y: -78, scale: 1.8 }, () => drawHeart(pen));
      placed(pen, { y: 74, scale: 1.55 }, () => {
        placesInCup(50, 1).forEach((spot, id) =>
          placed(pen, spot, () => drawBall(pen, 'bright', id * 2 + (id >> 2))),
        );
        drawCup(pen, 'bright', 'glad');
      });
    },
  });
};
