/** Each is drawn at a radius of 19, and then scaled to its own. */
import { TAU } from '@playloft/engine/rules';
import {
  arc,
  disc,
  ORIGIN,
  type Pen,
  placed,
  shape,
  sphere,
  star,
  xy,
} from '@playloft/engine/stage';
import { cardsOf } from '../../kits/arcade/view/cards';
import { lit } from '../../kits/arcade/view/toon';
import { type BallId, missileOf } from '../fair';

const RADIUS = 19;

const PAINTERS: Record<BallId, (pen: Pen) => void> = {
  baseball(pen) {
    disc(pen, ORIGIN, RADIUS, lit(pen, '#fbf3e4', RADIUS, 1));
    shape(pen, 'M-12-14Q-1 0-12 14M12-14Q1 0 12 14', {
      stroke: '#e8392f',
      width: 1.8,
      dash: [1.4, 2.6],
    });
  },
  beach(pen) {
    disc(pen, ORIGIN, RADIUS, lit(pen, '#ffffff', RADIUS, 1));
    ['#f0483e', '#2f8df5', '#ffc928'].forEach((color, gore) =>
      placed(pen, { angle: (gore * TAU) / 3 }, () =>
        shape(pen, 'M0 0Q8-6 18.5 0A18.5 18.5 0 0 1 9.2 16Q9 5 0 0z', color),
      ),
    );
    disc(pen, ORIGIN, 3.4, '#ffffff');
  },
  cannon(pen) {
    sphere(pen, ORIGIN, RADIUS, '#5a5f80');
    arc(pen, ORIGIN, 13, [3.5, 4.4], { stroke: '#ffffffb0', width: 3 });
  },
  cracker(pen) {
    shape(pen, 'M8-15Q12-26 20-22', { stroke: '#fff1d6', width: 2.6 });
    star(pen, xy(21, -22), 8, '#ffd23f', { points: 6, waist: 0.4 });
    disc(pen, ORIGIN, RADIUS, lit(pen, '#e832b4', RADIUS, 1));
    star(pen, ORIGIN, 11, '#fff3b0');
  },
};

export function drawBall(pen: Pen, ball: BallId = 'baseball'): void {
  placed(pen, { scale: missileOf(ball).radius / RADIUS }, () => PAINTERS[ball](pen));
}

export const drawBallCard = cardsOf(PAINTERS, (pen, ball) =>
  placed(pen, { scale: 1.45 }, () => drawBall(pen, ball)),
);
