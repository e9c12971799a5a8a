import { createRng, range } from '@playloft/engine/rules';
import { type Cover, xy } from '@playloft/engine/stage';
import { drawBilling } from '../kits/outdoors/view/billing';
import { BACK_ROW } from './lane';
import { match } from './match';
import { buildDairy, pointAt } from './view/dairy';

export const cover: Cover = (pen, size) => {
  const isWide = size.width > size.height;
  const rng = createRng(2);
  const state = match.start(rng, { seats: 1, options: { opponent: 'easy', ball: 'blueberry' } });
  const { diorama, ...dairy } = buildDairy({ size }, 1, state.balls);
  const ball = { x: 0.15, y: BACK_ROW - 4.4, seat: 0 };
  for (const bottle of state.bottles.filter(
    ({ x, y }) => y < BACK_ROW - 0.5 && Math.abs(x) > 0.3,
  )) {
    Object.assign(bottle, {
      x: 1.35 * bottle.x,
      down: 4,
      velocity: xy(-20 * Math.sign(bottle.x), 3),
    });
  }
  dairy.show(state, ball, 1, 0);
  for (const _ of range(40)) {
    const spot = pointAt(xy(rng.range(-2, 2), ball.y + rng.range(0.6, 2)), rng.range(0.6, 2.5));
    diorama.emit({ at: spot, color: '#ffffff', size: rng.range(0.04, 0.12), lifeMs: 1 });
  }
  diorama.aim({
    from: pointAt(xy(isWide ? -0.8 : 0, BACK_ROW - 8), 1.3),
    to: pointAt(xy(isWide ? -2 : 0, BACK_ROW - 2), isWide ? 1 : 1.6),
    degrees: isWide ? 78 : 68,
    roll: 0.08,
  });
  diorama.photograph(pen);
  drawBilling(
    pen,
    size,
    [
      ['BUTTER', '#ffe27a'],
      ['BOWL', '#ffffff'],
    ],
    '#5e1424',
  );
};
