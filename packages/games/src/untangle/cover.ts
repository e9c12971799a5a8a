import { at, vec } from '@playloft/engine/rules';
import { type Cover, drawPoster, line, placed, rect, xy } from '@playloft/engine/stage';
import { drawDew, drawHedgerow, drawWeaver } from './view/hedgerow';
import { drawTaut } from './view/silk';

const DROPS = [
  xy(-240, -120),
  xy(-60, -150),
  xy(-130, 0),
  xy(-230, 150),
  xy(0, 160),
  xy(240, 150),
  xy(230, -130),
];
const THREADS = [
  [0, 1],
  [0, 2],
  [1, 2],
  [2, 3],
  [0, 3],
  [3, 4],
  [2, 4],
  [4, 5],
  [5, 6],
  [1, 6],
  [1, 4],
];

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 2 }, () =>
    drawHedgerow(pen, rect(0, 0, size.width / 2, 300), rect(36, 40, size.width / 2 - 72, 230)),
  );
  drawPoster(pen, size, {
    title: [
      ['DEWDROP', '#9be8ff'],
      ['WEB', '#ffffff'],
    ],
    edge: '#0c303f',
    halo: '#5fd8c0',
    subject() {
      placed(pen, { scale: 2 }, () => {
        for (const [from = 0, to = 0] of THREADS)
          drawTaut(pen, vec.scale(at(DROPS, from), 0.5), vec.scale(at(DROPS, to), 0.5), '#f2fcff');
      });
      for (const drop of DROPS) placed(pen, { ...drop, scale: 2.1 }, () => drawDew(pen, false));
      line(pen, [xy(100, -140), xy(100, 0)], '#ffffff', 4);
      placed(pen, { x: 100, y: 10, scale: 4.2 }, () => drawWeaver(pen, 'peach', 0));
    },
  });
};
