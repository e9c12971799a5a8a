import { PI } from '@playloft/engine/rules';
import {
  box,
  type Cover,
  downward,
  drawPoster,
  placed,
  rect,
  text,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { drawIsle, drawPuffin, drawSound, drawSpans } from './view/harbour';

const ISLES = [
  [20, -80, '3'],
  [225, -80, '2'],
  [20, 125, '1'],
] as const;

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 2 }, () => drawSound(pen, rect(0, -110, size.width / 2, 410), 'heather'));
  const whole = wholeOf(size);
  box(pen, whole, 0, downward(pen, whole, ['#ffb347', '#ff6f91d0', '#6a3fc090']));
  drawPoster(pen, size, {
    title: [
      ['PUFFIN', '#ffe36b'],
      ['BRIDGES', '#ffffff'],
    ],
    edge: '#4a1c5e',
    halo: '#ffe0a0',
    subject() {
      placed(pen, { x: 122, y: -80, scale: 2.4 }, () => drawSpans(pen, 2, 70, 10, false));
      placed(pen, { x: 20, y: 22, scale: 2.4, angle: PI / 2 }, () =>
        drawSpans(pen, 1, 70, 10, false),
      );
      for (const [x, y, number] of ISLES)
        placed(pen, { x, y, scale: 2.5 }, () => {
          drawIsle(pen, 'summer', false);
          text(pen, number, xy(0, -1), { size: 25, weight: 700, color: '#1f3a5a' });
        });
      placed(pen, { x: -170, y: 175, scale: 3.6 }, () => drawPuffin(pen, 0.7));
    },
  });
};
