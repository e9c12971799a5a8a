import {
  box,
  type Cover,
  downward,
  drawPoster,
  line,
  placed,
  rect,
  xy,
} from '@playloft/engine/stage';
import { drawFish } from './view/fish';
import { drawAngler } from './view/otter';
import { drawShore } from './view/water';

const SHOAL = [
  [16, 170, 85, 3.4],
  [17, -40, 140, 2.3],
  [18, -205, 105, 2],
] as const;

export const cover: Cover = (pen, size) => {
  const water = rect(0, 385, size.width, 215);
  placed(pen, { x: size.width / 2, y: water.y, scale: 1.6 }, () =>
    drawShore(pen, rect(-400, 0, 800, 0), 9),
  );
  box(pen, water, 0, downward(pen, water, ['#1fc0e8', '#1048b0']));
  drawPoster(pen, size, {
    title: [
      ['OTTER', '#ffe14d'],
      ['DEPTHS', '#ffffff'],
    ],
    edge: '#0f2f6b',
    halo: '#ffffff',
    subject() {
      line(pen, [xy(114, -190), xy(100, 70)], '#ffffff', 3);
      placed(pen, { x: -70, y: 20, scale: 2.2 }, () => drawAngler(pen, 'ollie', true));
      for (const [kind, x, y, scale] of SHOAL)
        placed(pen, { x, y, scale: xy(x > 0 ? -scale : scale, scale), angle: x / 900 }, () =>
          drawFish(pen, kind),
        );
    },
  });
};
