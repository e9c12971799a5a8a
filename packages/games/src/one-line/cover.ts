import {
  box,
  type Cover,
  downward,
  drawPoster,
  line,
  placed,
  rect,
  rectAround,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { drawPond, drawPost, drawSkater, scarfOf } from './view/rink';

const STROKE = [
  xy(-220, 130),
  xy(-130, -40),
  xy(-40, 130),
  xy(-220, 130),
  xy(-230, -40),
  xy(-130, -40),
  xy(30, -50),
  xy(-40, 130),
  xy(140, 150),
];

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 2 }, () =>
    drawPond(
      pen,
      rect(0, 0, size.width / 2, 300),
      rectAround(xy(size.width * (size.width > size.height ? 0.365 : 0.25), 290), 320),
      130,
    ),
  );
  const whole = wholeOf(size);
  box(pen, whole, 0, downward(pen, whole, ['#04263af0', '#12b886c0', '#063a50e0']));
  drawPoster(pen, size, {
    title: [
      ['FIGURE', '#ffffff'],
      ['SKATER', '#9bffd8'],
    ],
    edge: '#06303e',
    halo: '#7dffd0',
    subject() {
      line(pen, STROKE, scarfOf('gold'), 18);
      for (const post of STROKE) placed(pen, { ...post, scale: 2 }, () => drawPost(pen));
      placed(pen, { x: 140, y: 160, scale: 5.6, angle: 0.12 }, () => drawSkater(pen, 'gold', 1));
    },
  });
};
